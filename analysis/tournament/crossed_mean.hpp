// The mean of a table whose rows and columns are both samples, such as scenarios and repeats.
#pragma once

#include <optional>
#include <vector>

#include "analysis/inference/distributions.hpp"

namespace ctlab {

struct CrossedMean {
  double mean = 0;
  std::optional<Interval> interval;  ///< None for a single cell.
};

/// `cells` holds row after row. The interval is that of a two-way analysis of variance with random rows and
/// columns, with Satterthwaite's degrees of freedom.
[[nodiscard]] CrossedMean crossed_mean(const std::vector<double>& cells, int columns);

}  // namespace ctlab
