// The results that cannot be bettered for one side without hurting the other, and the classic solutions.
#pragma once

#include "game/scenario.hpp"

namespace ctlab {

class Frontier {
 public:
  using Point = BySide<Score>;

  Frontier() = default;
  /// Among all outcomes and no deal.
  explicit Frontier(const Scenario& scenario);

  /// Keeps the point unless another is as good for both, and drops those that it beats.
  void add(Point point);

  /// By rising score of the proposer, and so by falling score of the responder.
  [[nodiscard]] const std::vector<Point>& points() const { return points_; }
  /// In a straight line, to the nearest point.
  [[nodiscard]] double distance(Point scores) const;

  /// The largest product of gains over no deal (Nash 1950). Like the next, none if every point is worse than
  /// no deal for somebody; and of equals, the one with the larger sum, and then the first.
  [[nodiscard]] std::optional<Point> nash(Point no_deal) const;
  /// Each side could gain at most so much while the other loses nothing. This makes the smaller of their two
  /// shares of that as large as it can be (Kalai and Smorodinsky 1975).
  [[nodiscard]] std::optional<Point> kalai(Point no_deal) const;

 private:
  std::vector<Point> points_;
};

}  // namespace ctlab
