#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/panels.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

const Terms* terms_to_confirm(const View& view, const Act& act) {
  if (act.has_terms()) return &act.terms;
  if (act.kind == ActKind::concede) return open_alternative(view);
  return act.kind == ActKind::walk_away || is_dialogue(act.kind) ? nullptr : view.standing_offer();
}

}  // namespace

void confirm_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const Act act = *round.state.confirming;
  const Terms* terms = terms_to_confirm(view, act);
  const bool spoken = is_dialogue(act.kind);
  const bool leaving = act.kind == ActKind::walk_away;
  const bool final_act = view.listing && (leaving || act.kind == ActKind::offer);
  const std::string title =
      (final_act ? "haggle.confirm." : "confirm.") + (spoken ? "say" : name_of(act.kind));
  const float terms_height = view.brief ? 112 : 44;
  const float height = 134 + (spoken ? 56 : 0) + (terms != nullptr ? 12 + terms_height : 0);
  dialog(canvas, "confirming", box, height, [&](Box inside) {
    canvas.text(inside.cut_top(32, 4), canvas.say(title), {Font::title});
    canvas.text(inside.cut_top(24, 12), canvas.say(leaving ? "confirm.walk-away.hint" : "confirm.hint"),
                {Font::body, theme::muted});
    if (spoken) draw_sentence(canvas, inside.cut_top(44, 12), view, act, view.history.size(), Font::strong);
    if (terms != nullptr) {
      const Box well = inside.cut_top(terms_height);
      canvas.fill(well, theme::well, theme::radius);
      draw_terms(canvas, well.inset(12, 8), view, *terms);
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
