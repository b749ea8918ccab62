#include "game/lens.hpp"

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

namespace {

void show_options(const Lens& lens, const Scenario& scenario, View& view) {
  const bool table = lens.kind == ViewKind::table;
  const std::optional<Outcome> status_quo = scenario.status_quo();
  const int count = scenario.outcome_count();
  view.options.reserve(count);
  for (int place = 0; place < count; ++place) {
    const Outcome outcome = table ? lens.cell_order[place] : place;
    const BySide<Score> scores = scenario.scores(outcome);
    view.options.push_back({table ? Terms(Cell{place}) : scenario.terms(outcome), scores[view.side],
                            lens.secret ? 0 : scores[other(view.side)], outcome == status_quo, lens.secret});
  }
}

void name_offers_by_cell(const Lens& lens, const Scenario& scenario, View& view) {
  for (Move& move : view.history) {
    if (move.act.kind == ActKind::offer) move.act.terms = lens.name(scenario, scenario.find(move.act.terms));
  }
}

Course course_of(const Bargain& bargain, Side side, bool secret) {
  const Procedure& procedure = bargain.procedure();
  const BySide<Score> no_deal = bargain.scenario().no_deal();
  return {.protocol = procedure.kind,
          .turns = procedure.turns,
          .time_limit = procedure.time_limit,
          .turns_used = bargain.turns_used(),
          .progress = bargain.progress(),
          .no_deal = no_deal[side],
          .other_no_deal = secret ? std::nullopt : std::optional(no_deal[other(side)]),
          .discount = bargain.discounts()[side],
          .truthful = procedure.truthful};
}

/// Priorities are exchanged at once: whoever heard the other's first could fit their own to them.
std::vector<Aside> asides_heard(const Bargain& bargain, Side side) {
  std::vector<Aside> heard;
  for (const Aside& aside : bargain.asides()) {
    const bool early = std::holds_alternative<Priorities>(aside.remark) &&
                       latest_remark<Priorities>(bargain.asides(), side) == nullptr;
    if (!early && (aside.by == side || heard_by_both(aside.remark))) heard.push_back(aside);
  }
  return heard;
}

void show_ending(const Feedback& feedback, const Bargain& bargain, View& view) {
  Ending& ending = view.ending.emplace();
  if (feedback.own_score) ending.own = bargain.scores()[view.side];
  if (feedback.other_score) ending.other = bargain.scores()[other(view.side)];

  // Only the side whose one offer awaited an answer can be kept from its fate.
  const auto offer = std::find_if(view.history.rbegin(), view.history.rend(),
                                  [](const Move& move) { return move.act.kind == ActKind::offer; });
  if (!feedback.fate && !view.course && offer != view.history.rend() && offer->by == view.side) {
    view.history.erase(offer.base(), view.history.end());
    return;
  }
  ending.fate = bargain.fate();
  ending.by = bargain.abandoned_by();
}

}  // namespace

View Lens::view(const Bargain& bargain, Side side) const {
  View view{.kind = kind,
            .side = side,
            .history = bargain.history(),
            .turn = bargain.turn(),
            .legal = bargain.legal(side),
            .secret = secret,
            .asides = asides_heard(bargain, side),
            .channels = channels,
            .out_of_turn = bargain.out_of_turn(side)};
  if (!bargain.procedure().one_shot()) view.course = course_of(bargain, side, secret);
  if (kind != ViewKind::task) show_options(*this, bargain.scenario(), view);
  if (kind == ViewKind::table) {
    name_offers_by_cell(*this, bargain.scenario(), view);
  } else {
    bargain.scenario().show_task(view);
  }
  if (bargain.fate()) show_ending(feedback, bargain, view);
  if (view.course && bargain.deal()) view.ending->deal = name(bargain.scenario(), *bargain.deal());
  return view;
}

Terms Lens::name(const Scenario& scenario, Outcome outcome) const {
  if (kind != ViewKind::table) return scenario.terms(outcome);
  return Cell{
      static_cast<int>(std::find(cell_order.begin(), cell_order.end(), outcome) - cell_order.begin())};
}

Act Lens::translate(const Bargain& bargain, const Act& act) const {
  if (kind != ViewKind::table || act.kind != ActKind::offer) return act;
  const auto* cell = std::get_if<Cell>(&act.terms);
  if (cell == nullptr || cell->number < 0 || cell->number >= static_cast<int>(cell_order.size())) {
    throw InputError(R"(an offer needs the "cell" of an entry in the table)");
  }
  return {ActKind::offer, bargain.scenario().terms(cell_order[cell->number])};
}

}  // namespace ctlab
