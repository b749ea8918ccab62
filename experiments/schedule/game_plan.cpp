#include "experiments/schedule/game_plan.hpp"

#include <algorithm>
#include <numeric>

#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

int games_needed(const Study& study) {
  int pairs = 1;
  for (const Condition& condition : study.conditions) pairs = std::max(pairs, condition.seats / 2);
  return pairs * study.periods;
}

GamePlan::GamePlan(const Study& study) : by_period_(study.periods) {
  if (study.games.empty()) throw InputError("the study has no games");
  std::vector<int> order(study.games.size());
  std::iota(order.begin(), order.end(), 0);
  if (study.game_order == GameOrder::shuffled) Random(derive(study.seed, "game order")).shuffle(order);

  const int used = std::min(static_cast<int>(order.size()), games_needed(study));
  int next = 0;
  for (int period = 0; period < study.periods; ++period) {
    const int share = std::max(1, used / study.periods + (period < used % study.periods ? 1 : 0));
    for (int i = 0; i < share; ++i) by_period_[period].push_back(order[next++ % used]);
  }
}

std::vector<int> GamePlan::games(int period, int pairs) const {
  const std::vector<int>& share = by_period_.at(period);
  std::vector<int> dealt(pairs);
  for (int pair = 0; pair < pairs; ++pair) dealt[pair] = share[pair % share.size()];
  return dealt;
}

}  // namespace ctlab
