#include "analysis/inference/equivalence.hpp"

#include <algorithm>

namespace ctlab {

Equivalence test_equivalence(const Sample& first, const Sample& second, bool shared_games, Seed seed,
                             double margin) {
  const TestResult plain = leading_test(first, second, shared_games, seed, 2 * significance_level);
  Equivalence result{.margin = margin, .interval = plain.interval};
  if (!plain.p_value) return result;
  result.p_value = 0;
  for (const double bound : {-margin, margin}) {
    // Were the bound the true difference, taking it away would leave none.
    Sample shifted = first;
    for (Observation& round : shifted) round.value -= bound;
    const TestResult test = leading_test(shifted, second, shared_games, seed, std::nullopt);
    const double half = test.p_value.value_or(1) / 2;
    const bool inside = test.difference.value_or(0) * bound < 0;
    result.p_value = std::max(*result.p_value, inside ? half : 1 - half);
  }
  return result;
}

}  // namespace ctlab
