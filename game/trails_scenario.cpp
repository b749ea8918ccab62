#include "game/trails_scenario.hpp"

#include "game/error.hpp"

namespace ctlab {

namespace {

BySide<Score> as_scores(BySide<Points> points) {
  return {static_cast<Score>(points.proposer), static_cast<Score>(points.responder)};
}

}  // namespace

Outcome TrailsScenario::find(const Terms& terms) const {
  const auto* exchange = std::get_if<Exchange>(&terms);
  if (exchange == nullptr) throw InputError(R"(an offer needs "give" and "take")");
  const std::optional<int> found = payoffs_.exchanges.find(*exchange);
  if (!found) throw InputError("the offer names chips that are not held");
  return *found;
}

BySide<Score> TrailsScenario::scores(Outcome outcome) const { return as_scores(payoffs_.scores[outcome]); }

BySide<Score> TrailsScenario::no_deal() const { return as_scores(payoffs_.no_deal); }

std::string TrailsScenario::describe(Outcome outcome) const {
  const auto letters = [](const Chips& chips) { return chips.total() == 0 ? "nothing" : chips.letters(); };
  const Exchange exchange = payoffs_.exchanges.at(outcome);
  return "give " + letters(exchange.give) + ", take " + letters(exchange.take);
}

BySide<Discount> TrailsScenario::discounts() const {
  return {{.floor = no_deal().proposer}, {.floor = no_deal().responder}};
}

void TrailsScenario::show_task(View& view) const {
  view.game = game_;
  view.game->id.clear();
  if (!view.secret) return;
  view.game->goal = game_.goal_of(view.side);
  for (const Side side : both_sides) view.game->players[side].goal.reset();
}

}  // namespace ctlab
