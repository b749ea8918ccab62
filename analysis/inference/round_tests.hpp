// The paper's tests, which treat rounds as independent. Each gives nothing where the data are too few or
// do not vary.
#pragma once

#include <optional>

#include "analysis/inference/sample.hpp"

namespace ctlab {

/// The two-sided p-value of Welch's t-test.
[[nodiscard]] std::optional<double> welch_p_value(const Sample& first, const Sample& second);

/// Pearson's chi-square test on values that are 0 or 1, without a continuity correction.
[[nodiscard]] std::optional<double> chi_square_p_value(const Sample& first, const Sample& second);

/// The standard deviation within the samples: the unit of Cohen's d.
[[nodiscard]] std::optional<double> pooled_deviation(const Sample& first, const Sample& second);

}  // namespace ctlab
