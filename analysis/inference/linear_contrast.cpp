#include "analysis/inference/linear_contrast.hpp"

#include <cmath>
#include <map>

namespace ctlab {

namespace {

/// For each condition, the means of its independent units.
std::vector<Sample> unit_means(std::span<const Sample> conditions) {
  std::map<int, std::map<std::size_t, Sample>> sessions;  // The groups' means, by session and condition.
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    for (const auto& [group, rounds] : split_sample(conditions[i], &Observation::group))
      sessions[rounds.front().session][i].push_back({.value = mean_of(rounds)});
  }
  std::vector<Sample> units(conditions.size());
  for (const auto& [session, held] : sessions) {
    for (const auto& [condition, groups] : held) {
      Sample& its_units = units[condition];
      if (held.size() == 1) {
        its_units.push_back({.value = mean_of(groups)});
      } else {
        its_units.insert(its_units.end(), groups.begin(), groups.end());
      }
    }
  }
  return units;
}

}  // namespace

TestResult linear_contrast(std::span<const Sample> conditions, std::span<const double> weights) {
  const std::vector<Sample> units = unit_means(conditions);
  double estimate = 0;
  double variance = 0;
  double uncertainty = 0;
  double rounding = 0;
  bool replicated = true;
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (units[i].empty()) return {.kind = TestKind::groups, .why_not = "a condition has no round with it"};
    const double mean = mean_of(units[i]);
    estimate += weights[i] * mean;
    const auto count = static_cast<double>(units[i].size());
    if (count < 2) {
      replicated = false;
      continue;
    }
    const double part = weights[i] * weights[i] * sum_of_squares(units[i]) / (count - 1) / count;
    variance += part;
    uncertainty += part * part / (count - 1);
    rounding += 1e-24 * (1 + mean * mean);
  }
  TestResult test{.kind = TestKind::groups, .difference = estimate};
  if (!replicated) {
    test.why_not =
        "it needs two matching groups in each condition, or two sessions where each holds only one";
  } else if (variance <= rounding) {
    test.why_not = "within each condition, all groups have the same mean";
  } else {
    const double error = std::sqrt(variance);
    const double freedom = variance * variance / uncertainty;
    test.interval = t_interval(estimate, error, freedom);
    test.p_value = t_p_value(estimate / error, freedom);
    test.standard_error = error;
    test.degrees_of_freedom = freedom;
  }
  return test;
}

}  // namespace ctlab
