// Rounds from a session's log.
#pragma once

#include <map>

#include "analysis/data/rounds.hpp"

namespace ctlab {

/// Such as "g1-period3-pair2". It is the same in every export of a session.
[[nodiscard]] std::string round_key(const RoundRecord& round);

/// Who did what in a round. Its record names only the last to move on each side.
class Authors {
 public:
  /// `records` must outlive it.
  explicit Authors(const SessionRecords& records);

  struct Author {
    std::string id;
    PersonKind kind = PersonKind::human;
    bool withdrawn = false;
  };

  /// A stand-in has no client, so what came `from_client` is from before it took over.
  [[nodiscard]] Author of(const RoundRecord& round, Side side, bool from_client) const;
  /// Whether anybody who moved or spoke on that side has withdrawn consent.
  [[nodiscard]] bool withdrawn(const RoundRecord& round, Side side) const;
  [[nodiscard]] BySide<bool> withdrawn(const RoundRecord& round) const {
    return {withdrawn(round, Side::proposer), withdrawn(round, Side::responder)};
  }

 private:
  std::map<std::string, const ParticipantRecord*> people_;
};

/// A round or a negotiation for each of `records.rounds`, in their order, and all of the study's games.
[[nodiscard]] Rounds rounds_of(const StoredSession& stored, const SessionRecords& records,
                               const std::string& source);

}  // namespace ctlab
