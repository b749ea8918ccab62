#include "game/frontier.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ctlab {

namespace {

/// Of the points that hurt nobody, the one whose gains have the most `merit`.
template <class Merit>
std::optional<Frontier::Point> best_point(const std::vector<Frontier::Point>& points, Frontier::Point no_deal,
                                          Merit merit) {
  std::optional<Frontier::Point> best;
  std::pair<double, double> most;
  for (const Frontier::Point& point : points) {
    const Frontier::Point gain{point.proposer - no_deal.proposer, point.responder - no_deal.responder};
    if (gain.proposer < 0 || gain.responder < 0) continue;
    const std::pair<double, double> rank{merit(gain), gain.proposer + gain.responder};
    if (best && rank <= most) continue;
    best = point;
    most = rank;
  }
  return best;
}

}  // namespace

Frontier::Frontier(const Scenario& scenario) : points_{scenario.no_deal()} {
  const int count = scenario.outcome_count();
  for (Outcome outcome = 0; outcome < count; ++outcome) add(scenario.scores(outcome));
}

void Frontier::add(Point point) {
  auto end = std::partition_point(points_.begin(), points_.end(),
                                  [&](const Point& kept) { return kept.proposer < point.proposer; });
  if (end != points_.end() && end->responder >= point.responder) return;
  if (end != points_.end() && end->proposer == point.proposer) ++end;
  const auto beaten = std::partition_point(
      points_.begin(), end, [&](const Point& kept) { return kept.responder > point.responder; });
  points_.insert(points_.erase(beaten, end), point);
}

double Frontier::distance(Point scores) const {
  double least = std::numeric_limits<double>::infinity();
  for (const Point& point : points_) {
    const double across = point.proposer - scores.proposer;
    const double up = point.responder - scores.responder;
    least = std::min(least, across * across + up * up);
  }
  return std::sqrt(least);
}

std::optional<Frontier::Point> Frontier::nash(Point no_deal) const {
  return best_point(points_, no_deal, [](Point gain) { return gain.proposer * gain.responder; });
}

std::optional<Frontier::Point> Frontier::kalai(Point no_deal) const {
  const auto ideal = [&](Side side) {
    const auto best = best_point(points_, no_deal, [&](Point gain) { return gain[side]; });
    return best ? (*best)[side] - no_deal[side] : 0;
  };
  const Point most{ideal(Side::proposer), ideal(Side::responder)};
  return best_point(points_, no_deal, [&](Point gain) {
    const auto share = [&](Side side) { return most[side] > 0 ? gain[side] / most[side] : 1; };
    return std::min(share(Side::proposer), share(Side::responder));
  });
}

}  // namespace ctlab
