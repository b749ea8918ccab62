// The adviser beside the bidding: what to do now, above the chart and its other tabs.
#include "lab-client/adviser/parts.hpp"

namespace ctlab::client {
namespace {

float suggestion_height(const View& view) { return view.brief ? 80 : has_terms_to_show(view) ? 68 : 38; }

void suggested_bid(const Canvas& canvas, Box box, Round& round, const wire::Counsel& counsel) {
  const View& view = round.view();
  const wire::Plotted& bid = *counsel.bid;
  canvas.mark("advice.bid", box);
  box = box.inset(8, 5);
  Box top = box.cut_top(28, 2);
  const bool used = draft_of(round.state.thinking, view) == bid.terms;
  if (button(canvas, "advice.use", top.cut_right(72, 6), canvas.say(used ? "advice.used" : "advice.use"),
             Look::plain, !used)) {
    set_draft(round.state.thinking, view, bid.terms);
  }
  draw_marker(canvas, top.cut_left(16, 4).centre(), Marker::bid);
  canvas.text(
      top,
      canvas.say(points_key(view, counsel.act == ActKind::offer ? "advice.bid" : "advice.bid.instead"),
                 {{"points", format_score(bid.own)}}),
      {Font::small_strong});
  if (has_terms_to_show(view)) draw_terms(canvas, box, view, bid.terms);
}

/// Counsel is for one turn, so none is kept from the move before. The card holds its size without it.
void counsel_card(const Canvas& canvas, Box box, Round& round) {
  const Shared<wire::Advice>& advice = round.page.advice;
  const wire::Counsel* counsel = advice && advice->counsel ? &*advice->counsel : nullptr;
  Box inside = card(canvas, box).inset(-4, -2);
  Box title = inside.cut_top(26, 3);
  title.cut_left(pill(canvas, Box(title).cut_left(110).inset(0, 1), canvas.say("advice.title"),
                      {Font::small_strong, theme::white}, ink_of(Marker::bid)),
                 8);
  const Box well = inside.cut_bottom(suggestion_height(round.view()), 2);
  if (counsel == nullptr) {
    canvas.text(title, canvas.say("advice.idle"), {Font::heading, theme::muted});
    canvas.paragraph(inside, canvas.say("advice.idle.hint"), {Font::small, theme::muted});
    canvas.fill(well, theme::well, theme::radius);
    return;
  }
  const bool counter = counsel->act == ActKind::offer && round.view().standing_offer() != nullptr;
  const std::string verdict = "advice.act." + (counter ? "counter" : name_of(counsel->act));
  canvas.mark(verdict, title);
  canvas.text(title, canvas.say(verdict), {Font::heading});
  canvas.paragraph(inside, canvas.say("advice.reason." + name_of(counsel->reason)), {Font::small});
  if (!counsel->bid) return;
  canvas.fill(well, theme::well, theme::radius);
  suggested_bid(canvas, well, round, *counsel);
}

}  // namespace

void adviser_panel(const Canvas& canvas, Box box, Round& round) {
  using Tab = AdviserState::Tab;
  AdviserState& state = round.state.adviser;
  const View& view = round.view();
  if (round.page.advice) state.advice = round.page.advice;
  canvas.mark("adviser", box);
  counsel_card(canvas, box.cut_top(90 + suggestion_height(view), 8), round);

  Box inside = card(canvas, box).inset(-4, -2);
  const auto tab = [&](const char* name) { return Segment{name, canvas.say(name)}; };
  std::vector<Segment> tabs{tab("advice.tab.plot"), tab("advice.tab.moves")};
  if (view.secret && has_terms_to_show(view)) tabs.push_back(tab("advice.tab.estimate"));
  if (const auto clicked = segments(canvas, inside.cut_top(28, 4), tabs, static_cast<int>(state.tab)))
    state.tab = static_cast<Tab>(*clicked);
  if (!state.advice) return;
  if (state.tab == Tab::plot) plot_tab(canvas, inside, round, *state.advice);
  if (state.tab == Tab::moves) moves_tab(canvas, inside, view, *state.advice);
  if (state.tab == Tab::estimate) estimate_tab(canvas, inside, view, *state.advice);
}

}  // namespace ctlab::client
