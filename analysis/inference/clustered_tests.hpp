// t-tests that allow for each person deciding many times. Both have one degree of freedom fewer than the
// people in the condition that has fewer, and add `further_variance` from sources that they do not see.
#pragma once

#include "analysis/inference/leading_test.hpp"

namespace ctlab {

/// The difference with a fixed effect for each game. Every pair of rounds on one game, one from each
/// condition, gives a difference, and these are clustered on both of their people (Cameron, Gelbach and
/// Miller 2011). Somebody who played both conditions is one cluster.
[[nodiscard]] TestResult compare_within_games(const Sample& first, const Sample& second,
                                              std::optional<double> interval_level = significance_level,
                                              double further_variance = 0);

/// The difference of the means, clustered by person.
[[nodiscard]] TestResult compare_by_participant(const Sample& first, const Sample& second,
                                                std::optional<double> interval_level = significance_level,
                                                double further_variance = 0);

}  // namespace ctlab
