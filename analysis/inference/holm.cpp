#include "analysis/inference/holm.hpp"

#include <algorithm>
#include <numeric>

namespace ctlab {

std::vector<double> holm_adjusted(const std::vector<double>& p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return p_values[index]; });
  std::vector<double> adjusted(p_values.size());
  double so_far = 0;
  auto untested = static_cast<double>(p_values.size());
  for (const std::size_t index : order) {
    so_far = std::clamp(p_values[index] * untested--, so_far, 1.0);
    adjusted[index] = so_far;
  }
  return adjusted;
}

}  // namespace ctlab
