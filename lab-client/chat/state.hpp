// What a participant has typed or chosen beside the acts, and the server has not yet taken.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lab-client/chat/draft.hpp"

namespace ctlab::client {

/// A message between Enter and its receipt.
struct Outgoing {
  std::string text;
  int number = 0;  ///< Among this side's messages of the round, from 1.
  bool queued = false;
  std::optional<std::int64_t> sequence;
};

/// Lasts one round.
struct ChatState {
  std::string typed;
  std::optional<Outgoing> outgoing;
  std::string returned;  ///< A refused message, on its way back into the field.
  bool refused = false;
  bool focus = false;            ///< The field takes the keyboard in the next frame.
  bool shown = false;            ///< The field has been drawn in this round.
  std::vector<Millis> taken_at;  ///< When the receipts came, which is no earlier than the server counts.
  WordedDraft worded;

  std::string price;  ///< Of a final offer, as typed.
  std::optional<int> likeness;
};

}  // namespace ctlab::client
