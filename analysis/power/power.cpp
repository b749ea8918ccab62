#include "analysis/power/power.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "analysis/inference/equivalence.hpp"
#include "analysis/inference/holm.hpp"
#include "analysis/results/contrasts.hpp"
#include "game/random.hpp"
#include "models/parallel.hpp"

namespace ctlab {

namespace {

constexpr double millionths = 1e6;
constexpr Seed permutation_seed = 1;  // The default of `ctlab analyze`.

struct ClaimTest {
  TestResult leading;
  double p_value = 1;  ///< Of what the hypothesis claims.
};

ClaimTest test_claim(const Hypothesis& hypothesis, const std::array<Sample, 2>& samples, bool shared_games) {
  const auto& [first, second] = samples;
  ClaimTest test{leading_test(first, second, shared_games, permutation_seed, std::nullopt)};
  const std::optional<double> p_value =
      hypothesis.margin
          ? test_equivalence(first, second, shared_games, permutation_seed, *hypothesis.margin).p_value
          : test.leading.p_value;
  test.p_value = p_value.value_or(1);
  return test;
}

std::vector<ClaimTest> test_hypotheses(const PowerPlan& plan, const Trial& trial, Seed seed) {
  std::vector<ClaimTest> results;
  const Hypothesis* previous = nullptr;
  bool shared_games = false;
  for (const Hypothesis& hypothesis : plan.hypotheses) {
    const Arm& first = trial.arms[hypothesis.first];
    const Arm& second = trial.arms[hypothesis.second];
    if (previous == nullptr || previous->first != hypothesis.first || previous->second != hypothesis.second)
      shared_games = share_games(first, second);
    previous = &hypothesis;
    const Measure& measure = *hypothesis.measure;
    const std::array samples =
        hypothesis.pilot ? draw_like_pilot(*hypothesis.pilot, plan.scale, first, second, measure.decider,
                                           derive(seed, "values", trial.sessions, hypothesis.first,
                                                  hypothesis.second, measure.name),
                                           measure.value == nullptr)
                         : std::array{sample_of(first, measure), sample_of(second, measure)};
    results.push_back(test_claim(hypothesis, samples, shared_games));
  }
  return results;
}

std::vector<PowerCount> count_findings(const PowerPlan& plan, const std::vector<ClaimTest>& results) {
  std::vector<double> family;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (plan.hypotheses[i].primary) family.push_back(results[i].p_value);
  }
  family.resize(plan.family(), 1.0);
  family = holm_adjusted(family);
  auto corrected = family.begin();
  std::vector<PowerCount> counts(results.size(), {.studies = 1});
  for (std::size_t i = 0; i < results.size(); ++i) {
    const double p_value = plan.hypotheses[i].primary ? *corrected++ : results[i].p_value;
    counts[i].found = p_value < significance_level ? 1 : 0;
    const TestResult& leading = results[i].leading;
    if (!leading.p_value) continue;
    counts[i].tests[static_cast<std::size_t>(leading.kind)] = 1;
    counts[i].difference_millionths = std::llround(millionths * leading.difference.value());
  }
  return counts;
}

/// In the order of PowerRows. A study with more sessions goes on from the one with fewer, which saves work.
std::vector<std::vector<PowerCount>> simulate_study(const PowerPlan& plan, const TrialPlayer& player,
                                                    int number) {
  std::vector<std::vector<PowerCount>> counts;
  for (const SessionSize& size : plan.sizes) {
    const Seed seed = derive(plan.seed, "power", number, size.participants);
    const std::vector<std::string> labels = trial_labels(size.participants);
    Trial trial(plan.study.conditions.size());
    for (const int sessions : plan.sessions) {
      while (trial.sessions < sessions) {
        const Seed session_seed = derive(seed, trial.sessions);
        const Schedule schedule = make_schedule(plan.study, labels, session_seed);
        if (plan.from_pilot) {
          player.seat(trial, schedule);
        } else {
          player.play(trial, schedule, plan.crowd, session_seed);
        }
      }
      counts.push_back(count_findings(plan, test_hypotheses(plan, trial, seed)));
    }
  }
  return counts;
}

}  // namespace

PowerCount& PowerCount::operator+=(const PowerCount& other) {
  studies += other.studies;
  found += other.found;
  std::ranges::transform(tests, other.tests, tests.begin(), std::plus{});
  difference_millionths += other.difference_millionths;
  return *this;
}

Interval PowerCount::interval() const {
  constexpr double z = 1.959963984540054;
  const double centre = (found + z * z / 2) / (studies + z * z);
  const double reach = z * std::sqrt(found * (1 - power()) + z * z / 4) / (studies + z * z);
  return {found == 0 ? 0 : centre - reach, found == studies ? 1 : centre + reach};
}

std::optional<TestKind> PowerCount::usual_test() const {
  if (tested() == 0) return std::nullopt;
  return static_cast<TestKind>(std::ranges::max_element(tests) - tests.begin());
}

std::optional<double> PowerCount::mean_difference() const {
  if (tested() == 0) return std::nullopt;
  return static_cast<double>(difference_millionths) / millionths / tested();
}

PowerRows empty_power_rows(const PowerPlan& plan) {
  PowerRows rows;
  for (const SessionSize& size : plan.sizes) {
    for (const int sessions : plan.sessions)
      rows.push_back({size, sessions, std::vector<PowerCount>(plan.hypotheses.size())});
  }
  return rows;
}

PowerRows simulate_power(const PowerPlan& plan, int threads, const std::function<void(int)>& progress) {
  PowerRows rows = empty_power_rows(plan);
  const TrialPlayer player(plan.study);
  std::mutex adding;
  int done = 0;
  parallel_for(static_cast<int>(plan.shard.share_of(plan.studies)), threads, [&](int position) {
    const auto counts = simulate_study(plan, player, static_cast<int>(plan.shard.unit(position)));
    const std::lock_guard lock(adding);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t i = 0; i < counts[row].size(); ++i) rows[row].counts[i] += counts[row][i];
    }
    if (progress) progress(++done);
  });
  return rows;
}

const PowerRow* smallest_reaching(const PowerRows& rows, std::size_t hypothesis, double target,
                                  std::optional<TestKind> only_with) {
  const auto cost = [](const PowerRow& row) { return std::pair{row.participants(), row.sessions}; };
  const PowerRow* smallest = nullptr;
  for (const PowerRow& row : rows) {
    const PowerCount& count = row.counts[hypothesis];
    if (count.power() < target || (only_with && count.usual_test() != only_with)) continue;
    if (smallest == nullptr || cost(row) < cost(*smallest)) smallest = &row;
  }
  return smallest;
}

}  // namespace ctlab
