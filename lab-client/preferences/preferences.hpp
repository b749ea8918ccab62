// The screens on which people say what they prefer: the elicitation, and the comparison of two outcomes.
#pragma once

#include "lab-client/preferences/state.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct Round;

/// The phase `elicitation`, below its banner. It needs a brief, and 600 of height.
void elicitation_page(const Canvas& canvas, Box box, Round& round, PreferenceState& state);

/// On a card of its own: this seat's `open_query`, and the buttons that say the verdict. Without an open
/// query it draws nothing. Rows that do not fit scroll.
void query_panel(const Canvas& canvas, Box box, Round& round);
/// With all its rows in view, from a width of 560 on.
[[nodiscard]] float query_height(const Round& round);

}  // namespace ctlab::client
