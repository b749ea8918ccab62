#include "analysis/inference/leading_test.hpp"

#include <cmath>

#include "analysis/inference/clustered_tests.hpp"
#include "analysis/inference/group_test.hpp"

namespace ctlab {

namespace {

/// Answers depend on who made the offers too. This is the variance that clustering on them adds to that of
/// independent rounds, as in two-way clustering, and never less than none.
double variance_from_prompters(Sample first, Sample second, const auto& compare) {
  const auto variance_by = [&](const auto& cluster_of) {
    for (Sample* sample : {&first, &second}) {
      for (Observation& round : *sample) round.person = cluster_of(round);
    }
    return std::pow(compare(first, second, std::nullopt, 0).standard_error.value_or(0), 2);
  };
  int rounds = 0;
  const double clustered = variance_by([](const Observation& round) { return round.prompter; });
  return std::max(0.0, clustered - variance_by([&](const Observation& /*round*/) { return rounds++; }));
}

}  // namespace

TestResult leading_test(const Sample& first, const Sample& second, bool shared_games, Seed seed,
                        std::optional<double> interval_level) {
  TestResult groups = permute_groups(first, second, seed, {shared_games, interval_level});
  if (groups.smallest_p.value_or(1) < significance_level) return groups;
  const auto compare = shared_games ? compare_within_games : compare_by_participant;
  const bool answers = !first.empty() && first.front().prompter >= 0;
  TestResult clustered =
      compare(first, second, interval_level, answers ? variance_from_prompters(first, second, compare) : 0);
  clustered.smallest_p = groups.smallest_p;
  return clustered;
}

}  // namespace ctlab
