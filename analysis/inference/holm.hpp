// The correction for testing several hypotheses at once.
#pragma once

#include <vector>

namespace ctlab {

/// Holm's adjusted p-values, in the order given.
[[nodiscard]] std::vector<double> holm_adjusted(const std::vector<double>& p_values);

}  // namespace ctlab
