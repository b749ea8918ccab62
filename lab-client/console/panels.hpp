// The console's panels, one file each. `Dashboard` arranges them.
#pragma once

#include "lab-client/console/controls.hpp"
#include "lab-client/console/look.hpp"

namespace ctlab::client::console {

/// The study, its clock and its join code.
void title_panel(const Canvas& canvas, Box box, Controls& controls);
/// The session's state, or what is wrong with it, and the orders for the whole room.
void banner_panel(const Canvas& canvas, Box box, Controls& controls);
/// How many call for help, are offline and hold things up. Each count filters the list.
void alerts_panel(const Canvas& canvas, Box box, Controls& controls);
void filters_panel(const Canvas& canvas, Box box, Controls& controls);
void seats_panel(const Canvas& canvas, Box box, Controls& controls);
void charts_panel(const Canvas& canvas, Box box, const wire::Overview& overview);
/// The interventions, latest first. `name` tells two of them apart.
void log_panel(const Canvas& canvas, Box box, const std::string& name, const wire::Overview& overview);

/// The selected participant: their screen, and the orders for them.
void person_panel(const Canvas& canvas, Box box, Controls& controls);
[[nodiscard]] float person_panel_height(float width);
void mirror_panel(const Canvas& canvas, Box box, const std::string& name, Controls& controls);

// Over the whole canvas.
void enlarged_mirror_panel(const Canvas& canvas, Controls& controls);
void dialog_panel(const Canvas& canvas, Controls& controls);
void refusal_panel(const Canvas& canvas, Controls& controls);

/// Runs `draw` inside a card over everything else. True if Escape is pressed.
bool modal(const Canvas& canvas, float width, float height, const std::function<void(Box)>& draw);

}  // namespace ctlab::client::console
