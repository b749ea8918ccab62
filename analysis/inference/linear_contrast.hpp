// A weighted sum of several conditions' means, with matching groups as its units.
#pragma once

#include <span>

#include "analysis/inference/leading_test.hpp"

namespace ctlab {

/// Each condition has a weight, and its mean is that of its groups' means. No group may have played two of
/// them. As in the permutation test, a session that held only one of them is one unit. The test is t, with
/// Welch's variance and Satterthwaite's degrees of freedom.
[[nodiscard]] TestResult linear_contrast(std::span<const Sample> conditions, std::span<const double> weights);

}  // namespace ctlab
