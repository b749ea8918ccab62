// The panels of a round, one file each. `round_page` shows the protocol's page, which arranges the others.
#pragma once

#include "lab-client/panels/round.hpp"
#include "lab-client/ui/widgets.hpp"

namespace ctlab::client {

void round_page(const Canvas& canvas, Box box, Round& round);
void one_shot_page(const Canvas& canvas, Box box, Round& round);

/// Whose turn it is, and what to do next.
void turn_panel(const Canvas& canvas, Box box, const Round& round);
void history_panel(const Canvas& canvas, Box box, const Round& round);
/// The buttons for what is legal now, side by side or, in a tall box, one above the other.
void act_buttons(const Canvas& canvas, Box box, Round& round, const std::optional<Terms>& draft);
/// The title of the offer that is being drafted, awaited or answered.
[[nodiscard]] std::string offer_title(const Canvas& canvas, const Round& round);
/// Over `box`.
void confirm_panel(const Canvas& canvas, Box box, Round& round);
void result_panel(const Canvas& canvas, Box box, Round& round);
/// The key of the text that says how a round ended.
[[nodiscard]] std::string fate_key(const View& view);

// The task views.
void board_panel(const Canvas& canvas, Box box, const Round& round);
void rules_panel(const Canvas& canvas, Box box, const Rules& rules, bool private_goals = false);
void exchange_panel(const Canvas& canvas, Box box, Round& round);
/// The inside of that panel, without its buttons.
void hands_panel(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] Walks walks_at_end(const View& view, Millis now);
void path_finder_panel(const Canvas& canvas, Box box, Round& round);

// The table view.
void table_panel(const Canvas& canvas, Box box, Round& round);
void choice_panel(const Canvas& canvas, Box box, Round& round);

}  // namespace ctlab::client
