#include "game/closing.hpp"

namespace ctlab {

std::optional<Outcome> better_for_both(const Scenario& scenario, Outcome deal) {
  const BySide<Score> agreed = scenario.scores(deal);
  std::optional<Outcome> best;
  double best_product = 0;
  for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
    const BySide<Score> scores = scenario.scores(outcome);
    const Score gain = scores.proposer - agreed.proposer;
    const double product = gain * (scores.responder - agreed.responder);
    if (gain <= 0 || product <= best_product) continue;
    best = outcome;
    best_product = product;
  }
  return best;
}

}  // namespace ctlab
