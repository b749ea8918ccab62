// The results of a scenario that cannot be bettered for one side without hurting the other.
#pragma once

#include "game/scenario.hpp"

namespace ctlab {

class Frontier {
 public:
  /// Among all outcomes and no deal.
  explicit Frontier(const Scenario& scenario);

  /// In a straight line, to the nearest of them.
  [[nodiscard]] double distance(BySide<Score> scores) const;

 private:
  std::vector<BySide<Score>> points_;
};

}  // namespace ctlab
