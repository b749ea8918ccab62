// The adviser's screens, through the four phases of the Pocket Negotiator.
#pragma once

#include "lab-client/adviser/state.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct Round;

/// The whole body of the page, banner included, while `page.phase` is not `bidding` or the page is `waiting`.
void phase_page(const Canvas& canvas, Box box, Round& round);

/// The advice while bidding, on cards of its own. It sets the draft, and never sends an act.
void adviser_panel(const Canvas& canvas, Box box, Round& round);
/// It needs this width, and the page's height below the turn's banner.
constexpr float adviser_width = 360;

/// What the other side has said of its priorities, on a card. No height unless there was an exploration.
[[nodiscard]] float priorities_height(const Round& round);
void priorities_panel(const Canvas& canvas, Box box, const Round& round);

}  // namespace ctlab::client
