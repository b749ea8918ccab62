#include "models/beliefs/belief.hpp"

#include <algorithm>

namespace ctlab {

UnitScale::UnitScale(const std::vector<double>& values)
    : best_(std::ranges::max(values)), range_(best_ - std::ranges::min(values)) {
  if (range_ < 1e-12) range_ = 1;
}

std::vector<double> UnitScale::stretch(std::vector<double> values) {
  std::ranges::transform(values, values.begin(), UnitScale(values));
  return values;
}

}  // namespace ctlab
