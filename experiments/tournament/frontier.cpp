#include "experiments/tournament/frontier.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ctlab {

Frontier::Frontier(const Scenario& scenario) : points_{scenario.no_deal()} {
  // Kept by rising score of the proposer, and so by falling score of the responder.
  const int count = scenario.outcome_count();
  for (Outcome outcome = 0; outcome < count; ++outcome) {
    const BySide<Score> point = scenario.scores(outcome);
    auto end = std::ranges::lower_bound(points_, point.proposer, {}, &BySide<Score>::proposer);
    if (end != points_.end() && end->responder >= point.responder) continue;
    if (end != points_.end() && end->proposer == point.proposer) ++end;
    const auto beaten = std::partition_point(
        points_.begin(), end, [&](const BySide<Score>& kept) { return kept.responder > point.responder; });
    points_.insert(points_.erase(beaten, end), point);
  }
}

double Frontier::distance(BySide<Score> scores) const {
  double least = std::numeric_limits<double>::infinity();
  for (const BySide<Score>& point : points_) {
    const double across = point.proposer - scores.proposer;
    const double up = point.responder - scores.responder;
    least = std::min(least, across * across + up * up);
  }
  return std::sqrt(least);
}

}  // namespace ctlab
