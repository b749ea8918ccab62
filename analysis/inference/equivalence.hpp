// The test that a claim of no difference needs.
#pragma once

#include "analysis/inference/leading_test.hpp"

namespace ctlab {

struct Equivalence {
  double margin = 0;
  std::optional<double> p_value;     ///< The larger of the two one-sided ones.
  std::optional<Interval> interval;  ///< 90%, to hold against the margin.
};

/// Two one-sided leading tests that the difference lies between -margin and margin.
[[nodiscard]] Equivalence test_equivalence(const Sample& first, const Sample& second, bool shared_games,
                                           Seed seed, double margin);

}  // namespace ctlab
