// The rules of one round's chat and ratings, written a second time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/session/events.hpp"
#include "game/aside.hpp"

namespace ctlab {

/// Each function returns its objection, or nothing.
class ChatJudge {
 public:
  ChatJudge(std::optional<ChatLimits> limits, bool likeness) : limits_(limits), likeness_(likeness) {}

  void note_move() { wrote_in_turn_ = {}; }
  /// An empty text passes, since a withdrawal leaves one.
  [[nodiscard]] std::string hear(Side by, const Message& message, bool own_turn, Millis now);
  [[nodiscard]] std::string hear(Side by, const Likeness& likeness, bool round_closed);

 private:
  std::optional<ChatLimits> limits_;
  bool likeness_;
  BySide<std::vector<Millis>> sent_at_;
  BySide<bool> wrote_in_turn_;
  BySide<bool> rated_;
};

}  // namespace ctlab
