// Chat, in every protocol and view, and the question on the partner that may follow a round.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

/// Whether the page has a column of chat beside the panels that it has without.
[[nodiscard]] bool has_chat_column(const wire::RoundPage& page);
/// With its gap. A narrow window draws everything smaller to fit the least.
constexpr float least_chat_column = 300;
constexpr float most_chat_column = 352;

/// The messages, and the field for the next. It sets `ChatState::outgoing`, which the seat sends.
void chat_panel(const Canvas& canvas, Box box, Round& round);
/// The bubbles, the latest last, and in haggling the moves that bind.
void transcript(const Canvas& canvas, Box box, const Round& round);

/// How many messages this seat has sent in the round.
[[nodiscard]] int own_messages(const View& view);
/// The server has taken the outgoing message, or refused it.
void settle_message(ChatState& state, bool taken, Millis now);

/// Whether the round is over, and its score waits for the rating.
[[nodiscard]] bool awaits_likeness(const View& view);
/// The question, on a card.
void likeness_panel(const Canvas& canvas, Box box, Round& round);
constexpr float likeness_height = 232;

}  // namespace ctlab::client
