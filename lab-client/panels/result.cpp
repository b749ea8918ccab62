#include "lab-client/panels/panels.hpp"
#include "lab-client/panels/pieces.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

/// Where a walk ended, and with which chips.
void finish_lines(const Canvas& canvas, Box box, const Game& game, const Finish& finish) {
  canvas.fill(box.cut_top(1, 10), theme::line);
  canvas.text(box.cut_top(24, 8), describe_distance(canvas, finish.distance));
  canvas.text(box.cut_top(20, 4), canvas.say("task.chips-left"), {Font::small, theme::muted});
  const Box row = box.cut_top(30);
  if (finish.left.empty()) canvas.text(row, canvas.say("task.no-chips"));
  draw_chips(canvas, row, finish.left, Palette(game));
}

void score_box(const Canvas& canvas, Box box, const Round& round, bool own, Score score) {
  const View& view = round.view();
  canvas.fill(box, theme::well, theme::radius);
  Box inside = box.inset(theme::padding, theme::gap);
  Box label = inside.cut_top(24, 2);
  if (view.game) draw_piece(canvas, label.cut_left(22, 8).centre(), 22, own);
  canvas.text(label, canvas.say(own ? "result.own" : "result.other"), {Font::small_strong, theme::muted});
  const Box number = inside.cut_top(56, 8);
  canvas.text(number, format_score(score), {Font::display});
  canvas.mark(own ? "score.own" : "score.other", number);
  if (!round.state.walks) return;
  if (const auto& finish = round.state.walks->finishes[own ? view.side : other(view.side)]) {
    finish_lines(canvas, inside, *view.game, *finish);
  }
}

}  // namespace

std::string fate_key(const View& view) {
  const Ending& ending = *view.ending;
  if (!ending.fate) return "result.hidden";
  if (ending.fate == Fate::timeout && ending.by) {
    return ending.by == view.side ? "result.timeout.you" : "result.timeout.other";
  }
  return "result." + name_of(*ending.fate);
}

void result_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const bool wide = box.width > 400;
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(34, 4), canvas.say("result.title"), {Font::heading});
  canvas.paragraph(inside.cut_top(wide ? 44 : 52, theme::gap), canvas.say(fate_key(view)),
                   {wide ? Font::title : Font::body});
  if (button(canvas, "act.continue", inside.cut_bottom(theme::button_height, theme::gap),
             canvas.say("act.continue"), Look::primary, round.can_send)) {
    round.action = wire::Continue{};
  }
  const bool both = view.ending->own && view.ending->other;
  const float height = view.game && view.ending->fate ? 216 : 106;
  for (const bool own : {true, false}) {
    const std::optional<Score>& score = own ? view.ending->own : view.ending->other;
    if (!score) continue;
    Box place = wide && both ? inside.column(own ? 0 : 1, 2, theme::gap) : inside.cut_top(height, theme::gap);
    score_box(canvas, place.cut_top(height), round, own, *score);
  }
}

}  // namespace ctlab::client
