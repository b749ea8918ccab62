// The likelihood of an answer, as a function of the expected difference in worth.
#pragma once

#include <cmath>
#include <numbers>

namespace ctlab {

[[nodiscard]] inline double standard_normal_below(double z) {
  return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// The log of an answer's chance, and its first derivative and minus its second in the mean.
struct ComparisonEvidence {
  double log_chance = 0;
  double slope = 0;
  double curvature = 0;
};

/// That a normal difference, the answer's noise included, is positive.
[[nodiscard]] inline ComparisonEvidence preference_evidence(double mean, double variance) {
  const double deviation = std::sqrt(variance);
  const double z = mean / deviation;
  const double log_density = -(z * z + std::log(2 * std::numbers::pi)) / 2;
  // Far in the tail the chance underflows, and a continued fraction is exact.
  const bool tail = z < -30;
  const double hazard =
      tail ? -z - 1 / (z + 2 / (z + 3 / (z + 4 / z))) : std::exp(log_density) / standard_normal_below(z);
  return {tail ? log_density - std::log(hazard) : std::log(standard_normal_below(z)), hazard / deviation,
          hazard * (hazard + z) / variance};
}

/// That it is 0.
[[nodiscard]] inline ComparisonEvidence tie_evidence(double mean, double variance) {
  return {-(mean * mean / variance + std::log(2 * std::numbers::pi * variance)) / 2, -mean / variance,
          1 / variance};
}

}  // namespace ctlab
