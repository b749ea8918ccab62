#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

void confirm_panel(const Canvas& canvas, Box box, Round& round) {
  const Act act = *round.state.confirming;
  const Terms* terms = act.kind == ActKind::offer ? &act.terms : round.view().standing_offer();
  const bool leaving = act.kind == ActKind::walk_away;
  if (leaving) terms = nullptr;
  const float terms_height = round.view().brief ? 112 : 44;
  dialog(canvas, "confirming", box, terms != nullptr ? 146 + terms_height : 134, [&](Box inside) {
    canvas.text(inside.cut_top(32, 4), canvas.say("confirm." + name_of(act.kind)), {Font::title});
    canvas.text(inside.cut_top(24, 12), canvas.say(leaving ? "confirm.walk-away.hint" : "confirm.hint"),
                {Font::body, theme::muted});
    if (terms != nullptr) {
      const Box well = inside.cut_top(terms_height);
      canvas.fill(well, theme::well, theme::radius);
      terms_line(canvas, well.inset(12, 8), round, *terms);
    }
    const Box buttons = inside.cut_bottom(theme::button_height);
    if (button(canvas, "confirm.no", buttons.column(0, 2, theme::gap), canvas.say("confirm.no"),
               Look::plain)) {
      round.state.confirming.reset();
    }
    if (button(canvas, "confirm.yes", buttons.column(1, 2, theme::gap), canvas.say("confirm.yes"),
               Look::primary, round.can_send)) {
      round.action = act;
      round.state.confirming.reset();
    }
  });
}

}  // namespace ctlab::client
