// Which games each period plays. The study alone fixes this, so it is the same in every condition and
// session.
#pragma once

#include <vector>

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

/// In Pairing::game, until deal_games.
constexpr int undealt = -1;

/// How many of the condition's pairs divide a period's games, as planned: those of one group, or of all.
[[nodiscard]] int pairs_dealt(const Study& study, const Condition& condition);

/// How many paid games give each of those pairs, in the largest condition, a new one in every period.
[[nodiscard]] int games_needed(const Study& study);

class GamePlan {
 public:
  /// Paid periods, of whatever block, share no game while there are as many games as periods, so nobody sees
  /// one twice.
  explicit GamePlan(const Study& study);

  /// The games, as indices into Study::games, of a paid period from 0 for so many pairs.
  [[nodiscard]] std::vector<int> games(int period, int pairs) const;

 private:
  std::vector<std::vector<int>> by_period_;
};

/// Gives each pair that has no game one of its period's. The seed draws only which pair gets which.
void deal_games(const Study& study, Seed seed, Schedule& schedule);

}  // namespace ctlab
