#include "analysis/results/contrasts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/dialogue/measures.hpp"
#include "analysis/inference/round_tests.hpp"
#include "analysis/negotiation/measures.hpp"
#include "analysis/results/benefit_points.hpp"

namespace ctlab {

namespace {

bool mostly_on_games_of(const Arm& arm, const Arm& other) {
  std::set<int> games;
  for_each_play(other, [&](const auto& play) { games.insert(game_of(play)); });
  int shared = 0;
  for_each_play(arm, [&](const auto& play) { shared += games.contains(game_of(play)) ? 1 : 0; });
  return 2 * shared >= arm.size();
}

WithinSubject in_both(const Arm& first, const Arm& second) {
  std::array<std::set<int>, 2> people;
  std::array<std::map<int, double>, 2> first_periods;
  for (const int index : {0, 1}) {
    for_each_play(index == 0 ? first : second, [&](const auto& play) {
      for (const Side side : both_sides) {
        if (play.participant[side]) people[index].insert(play.people[side]);
      }
      if (!play.round->period) return;
      double& earliest = first_periods[index].try_emplace(play.group, *play.round->period).first->second;
      earliest = std::min(earliest, *play.round->period);
    });
  }
  WithinSubject within;
  for (const int person : people[0]) within.participants += people[1].contains(person) ? 1 : 0;
  for (const auto& [group, period] : first_periods[0]) {
    const auto other = first_periods[1].find(group);
    if (other != first_periods[1].end() && other->second != period)
      ++within.groups_by_order[period < other->second ? 0 : 1];
  }
  return within;
}

Contrast contrast_on(const Measure& measure, const Sample& first, const Sample& second, bool shared_games,
                     Seed seed) {
  Contrast contrast{&measure, leading_test(first, second, shared_games, seed)};
  if (first.empty() || second.empty()) return contrast;
  contrast.difference_rounds = mean_of(first) - mean_of(second);
  contrast.p_value_rounds =
      measure.is_binary() ? chi_square_p_value(first, second) : welch_p_value(first, second);
  contrast.deviation = pooled_deviation(first, second);
  if (contrast.deviation && contrast.leading.difference)
    contrast.effect_size = *contrast.leading.difference / *contrast.deviation;
  return contrast;
}

bool is_planned(const Measure& measure, const AnalysisPlan& plan) {
  return std::ranges::count(plan.primary, measure.id) > 0 ||
         std::ranges::count(plan.equivalence, measure.id, &EquivalenceClaim::measure) > 0;
}

std::vector<const Measure*> measures_for(const Arm& arm) {
  const std::span<const Measure> own = arm.negotiated ? negotiation_measures() : all_measures();
  std::vector<const Measure*> measures;
  measures.reserve(own.size() + talk_measures.size());
  for (const Measure& measure : own) measures.push_back(&measure);
  if (arm.negotiated) return measures;
  for (const MeasureId id : talk_measures) measures.push_back(&measure_of(id));
  return measures;
}

Comparison comparison_of(const Arm& first, const Arm& second) {
  Comparison comparison{first.name, second.name, first.simulated || second.simulated, in_both(first, second)};
  comparison.negotiated = first.negotiated;
  comparison.company = first.company;
  return comparison;
}

}  // namespace

Comparison compare_on(const Arm& first, const Arm& second, std::span<const MeasureId> measures, Seed seed) {
  const bool shared_games = share_games(first, second);
  Comparison comparison = comparison_of(first, second);
  comparison.contrasts.reserve(measures.size());
  for (const MeasureId id : measures) {
    const Measure& measure = measure_of(id);
    comparison.contrasts.push_back(
        contrast_on(measure, sample_of(first, measure), sample_of(second, measure), shared_games, seed));
  }
  return comparison;
}

bool share_games(const Arm& first, const Arm& second) {
  return mostly_on_games_of(first, second) && mostly_on_games_of(second, first);
}

Comparison compare(const Arm& first, const Arm& second, Seed seed, const AnalysisPlan& plan) {
  const bool shared_games = share_games(first, second);
  Comparison comparison = comparison_of(first, second);
  for (const Measure* each : measures_for(first)) {
    const Measure& measure = *each;
    const Sample of_first = sample_of(first, measure);
    const Sample of_second = sample_of(second, measure);
    if (measure.value == nullptr && (of_first.empty() || of_second.empty()) && !is_planned(measure, plan))
      continue;
    Contrast& contrast =
        comparison.contrasts.emplace_back(contrast_on(measure, of_first, of_second, shared_games, seed));
    for (const EquivalenceClaim& claim : plan.equivalence) {
      if (claim.measure == measure.id && claim.covers(first.condition, second.condition))
        contrast.equivalence = test_equivalence(of_first, of_second, shared_games, seed, claim.margin);
    }
  }
  if (first.negotiated) return comparison;
  // A round's part in a distance depends on all the others, so games cannot be matched.
  comparison.accepted_distance =
      leading_test(accepted_distance_sample(first), accepted_distance_sample(second), false, seed);
  return comparison;
}

}  // namespace ctlab
