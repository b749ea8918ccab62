// Simulated choices for the tests of the fitting engine.
#pragma once

#include <array>
#include <cmath>

#include "game/random.hpp"
#include "models/choice/choices.hpp"

namespace ctlab::testing {

struct RawSet {
  int subject = 0;
  std::vector<double> features;  ///< Two an alternative.
  int chosen = 0;

  [[nodiscard]] int size() const { return static_cast<int>(features.size() / 2); }
  [[nodiscard]] double utility(int alternative, std::span<const double> weights) const {
    return weights[0] * features[2 * alternative] + weights[1] * features[2 * alternative + 1];
  }
  /// By the plain softmax.
  [[nodiscard]] double log_probability(std::span<const double> weights) const {
    double total = 0;
    for (int i = 0; i < size(); ++i) total += std::exp(utility(i, weights));
    return utility(chosen, weights) - std::log(total);
  }
};

/// 2 to 9 alternatives, many of them equal.
inline RawSet random_set(int subject, std::array<double, 2> weights, Random& random) {
  RawSet set{.subject = subject};
  std::vector<double> odds(2 + random.below(8));
  for (double& each : odds) {
    set.features.insert(set.features.end(), {random.below(4) - 1.0, random.below(3) - 1.0});
    each = std::exp(set.utility(set.size() - 1, weights));
  }
  set.chosen = random.weighted(odds);
  return set;
}

/// By 12 subjects with gapped numbers, under the weights (0.8, -0.5).
inline std::vector<RawSet> random_sets(int count, Seed seed) {
  Random random(seed);
  std::vector<RawSet> sets(count);
  for (RawSet& set : sets) set = random_set(7 * random.below(12), {0.8, -0.5}, random);
  return sets;
}

inline Choices choices_of(const std::vector<RawSet>& sets) {
  Choices choices({"a", "b"});
  for (const RawSet& set : sets) choices.add(set.subject, set.features, set.chosen);
  return choices;
}

}  // namespace ctlab::testing
