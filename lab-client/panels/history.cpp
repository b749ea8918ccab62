#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

void history_panel(const Canvas& canvas, Box box, const Round& round) {
  constexpr float line = 23;
  const View& view = round.view();
  Box inside = card(canvas, box);
  const bool low = box.height < 120;
  Box title = low ? inside.cut_left(110, theme::gap) : inside.cut_top(26, 4);
  canvas.text(title.cut_top(low ? line : 26), canvas.say("history.title"), {Font::heading});
  if (view.history.empty()) {
    canvas.text(inside.cut_top(line), canvas.say("history.empty"), {Font::small, theme::muted});
    return;
  }
  float height = 0;
  for (const Move& move : view.history) height += move.act.kind == ActKind::offer ? 2 * line : line;
  canvas.layer("history", inside, height, [&](Box list) {
    for (const Move& move : view.history) {
      const std::string who = move.by == view.side ? "history.you." : "history.other.";
      canvas.text(list.cut_top(line), canvas.say(who + name_of(move.act.kind)), {Font::small});
      if (move.act.kind == ActKind::offer)
        draw_terms(canvas, list.cut_top(line).inset(0, 1), view, move.act.terms);
    }
  });
}

}  // namespace ctlab::client
