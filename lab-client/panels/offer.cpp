// What every view shows of an offer: its title, and the buttons that make or answer it.
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

std::string offer_title(const Canvas& canvas, const Round& round) {
  const View& view = round.view();
  if (round.drafting()) return canvas.say(view.game ? "task.exchange.title" : "offer.draft");
  for (auto move = view.history.rbegin(); move != view.history.rend(); ++move) {
    if (move->act.kind == ActKind::offer)
      return canvas.say(move->by == view.side ? "offer.sent" : "offer.received");
  }
  return canvas.say("offer.none");
}

void act_buttons(const Canvas& canvas, Box box, Round& round, const std::optional<Terms>& draft) {
  constexpr float stack_gap = 8;
  const bool stacked = box.height > 2 * theme::button_height;
  std::vector<ActKind> kinds;
  for (const ActKind kind : {ActKind::pass, ActKind::offer, ActKind::reject, ActKind::accept}) {
    if (round.may(kind)) kinds.push_back(kind);
  }
  if (kinds.empty()) {
    canvas.text(box.cut_bottom(theme::button_height), canvas.say("act.waiting"),
                {Font::body, theme::muted, Align::centre});
    return;
  }
  const int count = static_cast<int>(kinds.size());
  if (stacked) box = box.cut_bottom(count * (theme::button_height + stack_gap) - stack_gap);
  for (int i = 0; i < count; ++i) {
    const bool offer = kinds[i] == ActKind::offer;
    const Box place =
        stacked ? box.cut_top(theme::button_height, stack_gap) : box.column(i, count, theme::gap);
    const std::string name = "act." + name_of(kinds[i]);
    if (button(canvas, name, place, canvas.say(name), offer ? Look::primary : Look::plain,
               round.can_send && (!offer || draft))) {
      round.decide({kinds[i], offer ? *draft : Terms{}});
    }
  }
}

}  // namespace ctlab::client
