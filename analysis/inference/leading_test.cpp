#include "analysis/inference/leading_test.hpp"

#include "analysis/inference/clustered_tests.hpp"
#include "analysis/inference/group_test.hpp"

namespace ctlab {

TestResult leading_test(const Sample& first, const Sample& second, bool shared_games, Seed seed,
                        std::optional<double> interval_level) {
  TestResult groups = permute_groups(first, second, seed, {shared_games, interval_level});
  if (groups.smallest_p.value_or(1) < significance_level) return groups;
  TestResult clustered = shared_games ? compare_within_games(first, second, interval_level)
                                      : compare_by_participant(first, second, interval_level);
  clustered.smallest_p = groups.smallest_p;
  return clustered;
}

}  // namespace ctlab
