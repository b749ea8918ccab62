// The dialogue of the protocol with reasons: composing its acts, and reading them.
#pragma once

#include "lab-client/panels/board.hpp"
#include "lab-client/panels/round.hpp"

namespace ctlab::client {

// Where the dialogue stands.
[[nodiscard]] bool has_reasons(const View& view);
[[nodiscard]] bool is_dialogue(ActKind kind);
/// The alternative that awaits an answer or has been conceded, or null.
[[nodiscard]] const Terms* open_alternative(const View& view);
/// Whether this seat is to give a reason, and whether to answer a challenge to one.
[[nodiscard]] bool is_explaining(const Round& round);
[[nodiscard]] bool is_defending(const Round& round);
/// Brings the state up to the view and the draft. Call it before the panels.
void follow_dialogue(Round& round);
/// Whether the claim is of the kind that is chosen, and may be made.
[[nodiscard]] bool can_claim(const Round& round, const Claim& claim);

// Reading.
/// The sentence in quotes, in the middle of the box's height, behind the chip that it names. `before` is
/// the number of moves before the act.
void draw_sentence(const Canvas& canvas, Box box, const View& view, const Act& act, std::size_t before,
                   Font font);
/// The room that it needs.
[[nodiscard]] float sentence_height(const Canvas& canvas, float width, const View& view, std::size_t move,
                                    Font font);
[[nodiscard]] std::string speaker_of(const Canvas& canvas, const Round& round, Side by);

// The panels.
/// What was last said, whether reasons are checked, and the button that asks or challenges.
void dialogue_bar(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] constexpr float dialogue_bar_height(float width) { return width < 500 ? 72 : 62; }
void explanation_panel(const Canvas& canvas, Box box, Round& round);
constexpr float explanation_height = 196;
/// In place of `choices_row`.
void challenge_row(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] float challenge_height(const View& view);
void defence_panel(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] float defence_height(const View& view);

// On the board.
/// Makes the squares clickable while a goal is being chosen.
void pick_square(const Canvas& canvas, const Grid& grid, const Round& round);
/// The route that the alternative in question opens, or null.
[[nodiscard]] const Route* alternative_route(const Round& round);
void draw_alternative_route(const Canvas& canvas, const Grid& grid, const Route& route);
void draw_stated_goals(const Canvas& canvas, const Grid& grid, const Round& round);
/// Cuts its room off the bottom of `box`.
void draw_dialogue_key(const Canvas& canvas, Box& box, const Round& round);
/// The latest that `side` has stated.
[[nodiscard]] std::optional<Square> stated_goal(const View& view, Side side);

}  // namespace ctlab::client
