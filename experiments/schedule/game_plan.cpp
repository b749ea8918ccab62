#include "experiments/schedule/game_plan.hpp"

#include <algorithm>
#include <numeric>

#include "experiments/schedule/layout.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

int pairs_dealt(const Study& study, const Condition& condition) {
  if (study.written) return condition.seats / 2;
  const Cohort cohort = planned_cohort(study, condition);
  return study.same_games_in_groups ? cohort.pairs : cohort.pairs * cohort.groups;
}

int games_needed(const Study& study) {
  int pairs = 1;
  for (const Condition& condition : study.conditions) pairs = std::max(pairs, pairs_dealt(study, condition));
  return pairs * study.paid_periods();
}

GamePlan::GamePlan(const Study& study) : by_period_(study.paid_periods()) {
  if (study.paid_games() < 1) throw InputError("the study has no games");
  std::vector<int> order(study.paid_games());
  std::iota(order.begin(), order.end(), 0);
  if (study.game_order == GameOrder::shuffled) Random(derive(study.seed, "game order")).shuffle(order);

  const int used = std::min(study.paid_games(), games_needed(study));
  const int periods = study.paid_periods();
  int next = 0;
  for (int period = 0; period < periods; ++period) {
    const int share = std::max(1, used / periods + (period < used % periods ? 1 : 0));
    for (int i = 0; i < share; ++i) by_period_[period].push_back(order[next++ % used]);
  }
}

std::vector<int> GamePlan::games(int period, int pairs) const {
  const std::vector<int>& share = by_period_.at(period);
  std::vector<int> dealt(pairs);
  for (int pair = 0; pair < pairs; ++pair) dealt[pair] = share[pair % share.size()];
  return dealt;
}

void deal_games(const Study& study, Seed seed, Schedule& schedule) {
  const GamePlan plan(study);
  // By group or by condition, and then by period.
  std::vector<std::vector<std::vector<Pairing*>>> waiting(
      study.same_games_in_groups ? schedule.groups.size() : study.conditions.size());
  for (int group = 0; group < std::ssize(schedule.groups); ++group) {
    for (Period& period : schedule.groups[group].periods) {
      auto& by_period = waiting[study.same_games_in_groups ? group : period.condition];
      by_period.resize(study.paid_periods());
      for (Pairing& pair : period.pairs) {
        if (pair.game != undealt) continue;
        if (period.practice) {
          pair.game = study.paid_games() + period.number - 1;
        } else {
          by_period[period.number - 1].push_back(&pair);
        }
      }
    }
  }
  for (int table = 0; table < std::ssize(waiting); ++table) {
    for (int period = 0; period < std::ssize(waiting[table]); ++period) {
      const std::vector<Pairing*>& pairs = waiting[table][period];
      std::vector<int> games = plan.games(period, static_cast<int>(pairs.size()));
      if (games.size() > 1) Random(derive(seed, table, period)).shuffle(games);
      for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i]->game = games[i];
    }
  }
}

}  // namespace ctlab
