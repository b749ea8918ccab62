#include <algorithm>

#include "lab-client/negotiation/panels.hpp"
#include "lab-client/panels/pieces.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

constexpr float closing_room = 40;
constexpr float deal_room = 40;
constexpr float points_room = 84;

std::string outcome_key(const Round& round) {
  const View& view = round.view();
  if (view.ending->fate == Fate::walked_away) {
    const bool own = !view.history.empty() && view.history.back().by == view.side;
    if (view.listing) return own ? "haggle.you.walk-away" : "haggle.other.walk-away";
    return own ? bidder_key(round, "result.walked-away.you") : "result.walked-away.other";
  }
  if (view.ending->fate == Fate::agreed && open_alternative(view) != nullptr)
    return bidder_key(round,
                      view.history.back().by == view.side ? "result.conceded.you" : "result.conceded.other");
  return view.ending->fate == Fate::agreed ? bidder_key(round, "result.deal") : fate_key(view);
}

void points_box(const Canvas& canvas, Box box, const Round& round, bool own, Score score) {
  const View& view = round.view();
  canvas.fill(box, theme::well, theme::radius);
  Box inside = box.inset(theme::gap, 6);
  Box label = inside.cut_top(22);
  if (view.game) draw_piece(canvas, label.cut_left(18, 6).centre(), 18, own);
  canvas.text(label, canvas.say(own ? "result.own" : "result.other"), {Font::small_strong, theme::muted});
  const Box number = inside.cut_left(
      std::min(inside.width, canvas.width_of(format_score(score), Font::display)), theme::gap);
  canvas.text(number, format_score(score), {Font::display});
  canvas.mark(own ? "score.own" : "score.other", number);

  const bool dealt = !std::holds_alternative<std::monostate>(view.ending->deal);
  const std::optional<Score> full = dealt ? own_score(view, view.ending->deal) : view.course->no_deal;
  const Style style{Font::small, theme::muted, Align::right};
  if (own && full && format_score(*full) != format_score(score))
    canvas.text(inside.cut_bottom(22), canvas.say("result.before-delay", {{"points", format_score(*full)}}),
                style);
  if (!round.state.walks) return;
  if (const auto& finish = round.state.walks->finishes[own ? view.side : other(view.side)])
    canvas.text(inside.cut_bottom(22), describe_distance(canvas, finish->distance), style);
}

int scores_told(const Ending& ending) { return (ending.own ? 1 : 0) + (ending.other ? 1 : 0); }

}  // namespace

float outcome_height(const Round& round) {
  const int count = scores_told(*round.view().ending);
  return 2 * theme::gap + 34 + (round.page.closing != wire::Closing::none ? closing_room : 0) + deal_room +
         (count > 0 ? 8 + points_room : 0) + (count == 1 ? 0 : 8 + theme::button_height);
}

void outcome_panel(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const Ending& ending = *view.ending;
  canvas.mark("result", box);
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(30, 4), canvas.say(outcome_key(round)), {Font::title});
  if (round.page.closing != wire::Closing::none) {
    const Box note = inside.cut_top(closing_room);
    canvas.paragraph(note.inset(0, 2), canvas.say("closing." + name_of(round.page.closing)));
    canvas.mark("closing." + name_of(round.page.closing), note);
  }
  const Box deal = inside.cut_top(deal_room, 8);
  if (std::holds_alternative<std::monostate>(ending.deal)) {
    canvas.text(deal, canvas.say("result.no-deal"), {Font::body, theme::muted});
  } else {
    canvas.mark("result.deal", deal);
    draw_terms(canvas, deal, view, ending.deal);
  }
  const int count = scores_told(ending);
  const Box place = count == 1
                        ? inside.cut_right(inside.width / 3, theme::gap).cut_bottom(theme::button_height)
                        : inside.cut_bottom(theme::button_height, 8);
  if (button(canvas, "act.continue", place, canvas.say("act.continue"), Look::primary, round.can_send)) {
    round.action = wire::Continue{};
  }
  if (ending.own) points_box(canvas, inside.column(0, count, 8), round, true, *ending.own);
  if (ending.other) points_box(canvas, inside.column(count - 1, count, 8), round, false, *ending.other);
}

}  // namespace ctlab::client
