// A round's chat and its ratings of human-likeness, under any protocol.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/session/events.hpp"

namespace ctlab {

struct RoundRecord;

struct ChatMessage {
  Side by = Side::proposer;
  std::string text;    ///< Empty after a withdrawal, as is the next.
  event::Label label;  ///< A model's.
  int after = 0;       ///< So many acts.
  double at_ms = 0;    ///< Since the round opened.
  std::optional<double> response_ms;
  bool operator==(const ChatMessage&) const = default;
};

struct Talk {
  bool chat = false;  ///< The sides could write.
  std::vector<ChatMessage> messages;
  BySide<std::optional<int>> ratings;  ///< That each side gave its partner.
  bool operator==(const Talk&) const = default;

  [[nodiscard]] int length() const { return static_cast<int>(messages.size()); }
  [[nodiscard]] int messages_by(Side side) const;
};

/// Of a `withdrawn` side it keeps only that there were messages, and when.
[[nodiscard]] Talk talk_of(const RoundRecord& record, bool chat, BySide<bool> withdrawn);

/// Its place in dialogue::intent_names.
[[nodiscard]] std::optional<std::size_t> intent_place(const std::string& intent);

}  // namespace ctlab
