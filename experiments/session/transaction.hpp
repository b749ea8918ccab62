// The events that one input causes. Rules read the session as const, and change it only by emitting.
#pragma once

#include "experiments/session/session.hpp"

namespace ctlab {

class Transaction {
 public:
  Transaction(Session& session, Millis now) : session_(session), now_(now) {}

  [[nodiscard]] const Session& session() const { return session_; }
  [[nodiscard]] Millis now() const { return now_; }

  /// Applies the event at once, so that the rule that follows sees its effect.
  void emit(Event event, std::optional<Stamp> stamp = std::nullopt) {
    session_.apply(entries_.emplace_back(Entry{now_, std::move(event), stamp}));
  }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::vector<Entry> take_entries() { return std::move(entries_); }

 private:
  Session& session_;
  Millis now_;
  std::vector<Entry> entries_;
};

}  // namespace ctlab
