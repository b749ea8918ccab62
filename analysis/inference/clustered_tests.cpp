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

TestResult clustered_t_test(TestKind kind, double difference, double variance, std::size_t people,
                            std::optional<double> level) {
  TestResult result{.kind = kind, .difference = difference};
  if (people < 2) {
    result.why_not = "it needs two participants in each condition";
  } else if (variance <= 1e-24 * (1 + difference * difference)) {
    result.why_not = "participants do not differ in it";
  } else {
    result.standard_error = std::sqrt(variance);
    result.degrees_of_freedom = static_cast<double>(people - 1);
    result.p_value = t_p_value(difference / *result.standard_error, *result.degrees_of_freedom);
    if (level)
      result.interval = t_interval(difference, *result.standard_error, *result.degrees_of_freedom, *level);
  }
  return result;
}

/// Somebody may negotiate over one domain many times, and pairing each of those would be slow.
struct PersonMean {
  int person = 0;
  double rounds = 0;
  double mean = 0;
};

std::vector<PersonMean> means_by_person(const Sample& sample) {
  const auto people = split_sample(sample, &Observation::person);
  std::vector<PersonMean> means;
  means.reserve(people.size());
  for (const auto& [person, rounds] : people)
    means.push_back({person, static_cast<double>(rounds.size()), mean_of(rounds)});
  return means;
}

/// Two people's rounds on one game, and their part of the error.
struct Couple {
  int first = 0;  ///< The person in the first condition.
  int second = 0;
  double pull = 0;
};

/// Those of the same two people become one.
std::vector<Couple> merge_couples(std::vector<Couple> couples) {
  const auto key = [](const Couple& each) { return (std::int64_t{each.first} << 32) + each.second; };
  std::ranges::sort(couples, {}, key);
  std::vector<Couple> merged;
  for (const Couple& couple : couples) {
    if (merged.empty() || merged.back().first != couple.first || merged.back().second != couple.second) {
      merged.push_back(couple);
    } else {
      merged.back().pull += couple.pull;
    }
  }
  return merged;
}

/// Two couples are taken as dependent if they share a person, in whichever condition.
TestResult test_over_couples(double difference, const std::vector<Couple>& couples,
                             std::optional<double> level, double further_variance) {
  Pulls of_first;
  Pulls of_second;
  for (const auto& [first, second, pull] : couples) {
    of_first[first] += pull;
    // Somebody who is compared with themselves bears that pull once.
    of_second[second] += first == second ? 0 : pull;
  }
  Pulls of_people;
  for (const Pulls* side : {&of_first, &of_second}) {
    for (const auto& [person, pull] : *side)
      of_people[person] += pull * std::sqrt(small_sample_factor(side->size()));
  }
  std::vector<Couple> unordered = couples;
  const bool same_people = of_people.size() < of_first.size() + of_second.size();
  if (same_people) {
    for (Couple& couple : unordered) {
      if (couple.first > couple.second) std::swap(couple.first, couple.second);
    }
    unordered = merge_couples(std::move(unordered));
  }
  double counted_twice = 0;
  for (const auto& [first, second, pull] : unordered)
    counted_twice += first == second ? 0 : pull * pull * small_sample_factor(couples.size());
  // In a small sample the subtraction can leave next to nothing, so the one-way variances are a floor. Where
  // people play both conditions those hold their levels, which cancel in the difference, and are a last
  // resort.
  double variance = squared_pulls(of_people) - counted_twice + further_variance;
  if (!same_people || variance <= 0) {
    variance = std::max({variance, squared_pulls(of_first) * small_sample_factor(of_first.size()),
                         squared_pulls(of_second) * small_sample_factor(of_second.size())});
  }
  return clustered_t_test(TestKind::within_game, difference, variance,
                          std::min(of_first.size(), of_second.size()), level);
}

}  // namespace

TestResult compare_within_games(const Sample& first, const Sample& second,
                                std::optional<double> interval_level, double further_variance) {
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

  std::vector<Couple> couples;
  for (const auto& [game, weight] : pair_weights) {
    const std::vector<PersonMean> others = means_by_person(second_games.at(game));
    for (const PersonMean& one : means_by_person(first_games.at(game))) {
      for (const PersonMean& other : others) {
        couples.push_back(
            {one.person, other.person,
             weight / total_weight * one.rounds * other.rounds * (one.mean - other.mean - difference)});
      }
    }
  }
  return test_over_couples(difference, merge_couples(std::move(couples)), interval_level, further_variance);
}

TestResult compare_by_participant(const Sample& first, const Sample& second,
                                  std::optional<double> interval_level, double further_variance) {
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
  return clustered_t_test(TestKind::by_participant, mean_of(first) - mean_of(second),
                          squared_pulls(pulls) + further_variance, fewest, interval_level);
}

}  // namespace ctlab
