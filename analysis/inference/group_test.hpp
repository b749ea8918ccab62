// The permutation test with matching groups as its units.
#pragma once

#include "analysis/inference/leading_test.hpp"

namespace ctlab {

/// All arrangements are tried up to this many; beyond it, this many are drawn.
constexpr int max_arrangements = 20000;

struct GroupTestOptions {
  /// The conditions share their games. If these were dealt among the groups, their effects are taken out.
  bool shared_games = false;
  std::optional<double> interval_level = significance_level;  ///< None saves the work of an interval.
};

/// Conditions are swapped only as they could have been assigned: within a group that played both; among the
/// groups of a session that held both; and among whole sessions that held one. The interval holds the
/// differences that the test would not reject.
[[nodiscard]] TestResult permute_groups(const Sample& first, const Sample& second, Seed seed,
                                        const GroupTestOptions& options = {});

}  // namespace ctlab
