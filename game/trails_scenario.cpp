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

void TrailsScenario::show_task(View& view) const {
  view.game = game_;
  view.game->id.clear();
}

}  // namespace ctlab
