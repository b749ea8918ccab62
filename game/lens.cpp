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
                            scores[other(view.side)], outcome == status_quo});
  }
}

void name_offers_by_cell(const Lens& lens, const Scenario& scenario, View& view) {
  for (Move& move : view.history) {
    if (move.act.kind != ActKind::offer) continue;
    const auto cell =
        std::find(lens.cell_order.begin(), lens.cell_order.end(), scenario.find(move.act.terms));
    move.act.terms = Cell{static_cast<int>(cell - lens.cell_order.begin())};
  }
}

void show_ending(const Feedback& feedback, const Bargain& bargain, View& view) {
  Ending& ending = view.ending.emplace();
  if (feedback.own_score) ending.own = bargain.scores()[view.side];
  if (feedback.other_score) ending.other = bargain.scores()[other(view.side)];

  // Only the side whose offer awaited an answer can be kept from its fate.
  const auto offer = std::find_if(view.history.rbegin(), view.history.rend(),
                                  [](const Move& move) { return move.act.kind == ActKind::offer; });
  if (!feedback.fate && offer != view.history.rend() && offer->by == view.side) {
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
            .legal = bargain.legal(side)};
  if (kind != ViewKind::task) show_options(*this, bargain.scenario(), view);
  if (kind == ViewKind::table) {
    name_offers_by_cell(*this, bargain.scenario(), view);
  } else {
    bargain.scenario().show_task(view);
  }
  if (bargain.fate()) show_ending(feedback, bargain, view);
  return view;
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
