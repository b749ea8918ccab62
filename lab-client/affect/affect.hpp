// The screens of affect: the self-report, the signals between the sides, and the tips.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

/// The phase `mood`, below its banner.
void mood_page(const Canvas& canvas, Box box, Round& round);

/// The other side's latest signal, beside the buttons for one's own.
void signals_panel(const Canvas& canvas, Box box, Round& round);
constexpr float signals_height = 72;
/// A signal in one line of the history.
void signal_row(const Canvas& canvas, Box box, bool own, Feeling feeling);

/// True from the round's first tips on, so that the page stands still when there are none for a while.
[[nodiscard]] bool is_coached(const View& view);
/// The latest tips, one at a time.
void tips_panel(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] constexpr float tips_height(float width) { return width < 500 ? 112 : 80; }

}  // namespace ctlab::client
