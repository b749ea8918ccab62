// Which games each period plays. The study alone fixes this, so it is the same in every condition and
// session.
#pragma once

#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

/// How many games give each round of the largest condition one of its own.
[[nodiscard]] int games_needed(const Study& study);

class GamePlan {
 public:
  /// Periods share no game while there are as many games as periods, so nobody sees one twice.
  explicit GamePlan(const Study& study);

  /// The games, as indices into Study::games, of a period from 0 in a condition with so many pairs.
  [[nodiscard]] std::vector<int> games(int period, int pairs) const;

 private:
  std::vector<std::vector<int>> by_period_;
};

}  // namespace ctlab
