#include "analysis/inference/clustered_tests.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ctlab {

namespace {

/// Each cluster's part of an estimate's error.
using Pulls = std::map<int, double>;

double small_sample_factor(std::size_t clusters) {
  return static_cast<double>(clusters) / (static_cast<double>(clusters) - 1);
}

double squared_pulls(const Pulls& pulls) {
  double sum = 0;
  for (const auto& [cluster, pull] : pulls) sum += pull * pull;
  return sum;
}

std::map<int, Sample> split_sample(const Sample& sample, int Observation::*key) {
  std::map<int, Sample> parts;
  for (const Observation& observation : sample) parts[observation.*key].push_back(observation);
  return parts;
}

TestResult clustered_t_test(TestKind kind, double difference, double variance, std::size_t people) {
  TestResult result{.kind = kind, .difference = difference};
  if (people < 2) {
    result.why_not = "it needs two participants in each condition";
  } else if (variance <= 1e-24 * (1 + difference * difference)) {
    result.why_not = "participants do not differ in it";
  } else {
    result.standard_error = std::sqrt(variance);
    result.degrees_of_freedom = static_cast<double>(people - 1);
    result.p_value = t_p_value(difference / *result.standard_error, *result.degrees_of_freedom);
    result.interval = t_interval(difference, *result.standard_error, *result.degrees_of_freedom);
  }
  return result;
}

}  // namespace

TestResult compare_within_games(const Sample& first, const Sample& second) {
  const auto first_games = split_sample(first, &Observation::game);
  const auto second_games = split_sample(second, &Observation::game);
  // Least squares gives a pair of rounds the weight 1 / (rounds on its game).
  std::map<int, double> pair_weights;
  double total_weight = 0;
  double difference = 0;
  for (const auto& [game, rounds] : first_games) {
    if (!second_games.contains(game)) continue;
    const Sample& others = second_games.at(game);
    pair_weights[game] = 1 / static_cast<double>(rounds.size() + others.size());
    const double weight = pair_weights[game] * static_cast<double>(rounds.size() * others.size());
    total_weight += weight;
    difference += weight * (mean_of(rounds) - mean_of(others));
  }
  if (pair_weights.empty())
    return {.kind = TestKind::within_game, .why_not = "no game has it in both conditions"};
  difference /= total_weight;

  Pulls of_first;
  Pulls of_second;
  double of_couples = 0;
  std::size_t couples = 0;
  for (const auto& [person, rounds] : split_sample(first, &Observation::person)) {
    Pulls with_each;
    for (const Observation& round : rounds) {
      if (!pair_weights.contains(round.game)) continue;
      const double weight = pair_weights.at(round.game) / total_weight;
      for (const Observation& other : second_games.at(round.game)) {
        with_each[other.person] += weight * (round.value - other.value - difference);
      }
    }
    for (const auto& [other, pull] : with_each) {
      of_first[person] += pull;
      of_second[other] += pull;
    }
    of_couples += squared_pulls(with_each);
    couples += with_each.size();
  }
  const double by_first = squared_pulls(of_first) * small_sample_factor(of_first.size());
  const double by_second = squared_pulls(of_second) * small_sample_factor(of_second.size());
  const double two_way = by_first + by_second - of_couples * small_sample_factor(couples);
  // In a small sample the subtraction can overshoot.
  const double variance = two_way > 0 ? two_way : std::max(by_first, by_second);
  return clustered_t_test(TestKind::within_game, difference, variance,
                          std::min(of_first.size(), of_second.size()));
}

TestResult compare_by_participant(const Sample& first, const Sample& second) {
  if (first.empty() || second.empty()) return {.why_not = "a condition has no round with it"};
  Pulls pulls;  // Somebody who played both conditions is one cluster.
  std::size_t fewest = first.size();
  for (const auto& [sample, sign] : {std::pair{&first, 1}, std::pair{&second, -1}}) {
    const auto people = split_sample(*sample, &Observation::person);
    fewest = std::min(fewest, people.size());
    const double mean = mean_of(*sample);
    const double weight = std::sqrt(small_sample_factor(people.size())) / static_cast<double>(sample->size());
    for (const Observation& round : *sample) pulls[round.person] += sign * weight * (round.value - mean);
  }
  return clustered_t_test(TestKind::by_participant, mean_of(first) - mean_of(second), squared_pulls(pulls),
                          fewest);
}

}  // namespace ctlab
