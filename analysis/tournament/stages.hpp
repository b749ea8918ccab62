// A pair's series cut into stages of nearly equal length, for learning curves.
#pragma once

#include <span>

#include "analysis/tournament/crossed_mean.hpp"
#include "experiments/tournament/fixtures.hpp"

namespace ctlab {

/// `cells` hold a row of scenarios for each repeat. The intervals are over the repeats.
class Stages {
 public:
  static constexpr int max_count = 10;

  explicit Stages(std::span<const Series> repeats);

  [[nodiscard]] int count() const { return std::min(scenarios_, max_count); }
  /// In matches. A scenario's two stay together.
  [[nodiscard]] int played_before(int stage) const { return 2 * (stage * scenarios_ / count()); }

  [[nodiscard]] std::vector<CrossedMean> means(const std::vector<double>& cells) const;
  /// As if each stage had held all scenarios alike, which differ by far more than learning adds. Where every
  /// repeat has one order, nothing tells the two apart, and the means stay as they are.
  [[nodiscard]] std::vector<CrossedMean> adjusted_means(std::vector<double> cells) const;

 private:
  int repeats_;
  int scenarios_;
  std::vector<int> stage_of_cell_;
};

}  // namespace ctlab
