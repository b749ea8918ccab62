// The rules of chat.
#pragma once

#include "experiments/session/match.hpp"

namespace ctlab {

/// Throws InputError, in words for the writer, unless the side may send the message now.
void check_message(const Match& match, Side side, const Message& message, Millis now);

/// In haggling, a person's message is also their move.
[[nodiscard]] bool message_ends_turn(const Match& match, Side side);

}  // namespace ctlab
