#include "analysis/power/pilot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/results/contrasts.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

using PilotParts = std::map<int, Sample>;

double size_of_sample(const Sample& sample) { return static_cast<double>(sample.size()); }

double variance_of_rounds(const Sample& sample) {
  return sum_of_squares(sample) / (size_of_sample(sample) - 1);
}

/// Games differ far more than people do, so people are compared by what the other condition did in their
/// games. Rounds on other games are left out.
Sample against_other_condition(const Sample& sample, const PilotParts& other_games) {
  Sample gaps;
  for (const Observation& round : sample) {
    const auto found = other_games.find(round.game);
    if (found != other_games.end()) gaps.emplace_back(round).value -= mean_of(found->second);
  }
  return gaps;
}

/// By a one-way analysis of variance; zero where it cannot be told from that of rounds.
double variance_between_people(const Sample& sample) {
  const PilotParts people = split_sample(sample, &Observation::person);
  const double rounds = size_of_sample(sample);
  const auto count = static_cast<double>(people.size());
  if (count < 2 || rounds == count) return 0;
  double within = 0;
  double squared_sizes = 0;
  for (const auto& [person, own] : people) {
    within += sum_of_squares(own);
    squared_sizes += size_of_sample(own) * size_of_sample(own);
  }
  const double between = (sum_of_squares(sample) - within) / (count - 1);
  const double rounds_each = (rounds - squared_sizes / rounds) / (count - 1);
  return std::max(0.0, (between - within / (rounds - count)) / rounds_each);
}

double covariance_of_people(const std::array<Sample, 2>& samples) {
  const PilotParts seconds = split_sample(samples[1], &Observation::person);
  const std::array means{mean_of(samples[0]), mean_of(samples[1])};
  double sum = 0;
  int count = 0;
  for (const auto& [person, rounds] : split_sample(samples[0], &Observation::person)) {
    if (!seconds.contains(person)) continue;
    sum += (mean_of(rounds) - means[0]) * (mean_of(seconds.at(person)) - means[1]);
    ++count;
  }
  return count < 2 ? 0 : sum / (count - 1);
}

/// Of the difference between two rounds on one game, one from each condition.
double variance_within_games(const Sample& gaps, const PilotParts& other_games) {
  double unseen = 0;  // A gap is taken from the other condition's mean, whose rounds vary around it.
  for (const Observation& round : gaps) {
    const Sample& others = other_games.at(round.game);
    unseen += sum_of_squares(others) / size_of_sample(others);
  }
  return variance_of_rounds(gaps) + unseen / size_of_sample(gaps);
}

/// A standard normal for each id, drawn when it is first asked for.
class NormalsById {
 public:
  double of(int id, Random& random) {
    if (id >= std::ssize(drawn_)) drawn_.resize(id + 1);
    if (!drawn_[id]) drawn_[id] = random.normal();
    return *drawn_[id];
  }

 private:
  std::vector<std::optional<double>> drawn_;
};

}  // namespace

std::optional<double> PilotEffect::cautious_scale() const {
  if (!interval || interval->low * interval->high <= 0) return std::nullopt;
  return (difference > 0 ? interval->low : interval->high) / difference;
}

PilotEffect spreads_in(const std::array<Sample, 2>& samples, bool shared_games) {
  const std::array games{split_sample(samples[0], &Observation::game),
                         split_sample(samples[1], &Observation::game)};
  const std::array gaps{against_other_condition(samples[0], games[1]),
                        against_other_condition(samples[1], games[0])};
  const bool within_games = shared_games && gaps[0].size() > 1;
  const std::array<Sample, 2>& compared = within_games ? gaps : samples;
  const std::array people{variance_between_people(compared[0]), variance_between_people(compared[1])};
  const double total = variance_of_rounds(samples[0]) + variance_of_rounds(samples[1]);
  const double of_difference = within_games ? variance_within_games(gaps[0], games[1]) : total;

  PilotEffect effect;
  effect.game_sd = std::sqrt(std::max(0.0, total - of_difference) / 2);
  effect.person_sd = {std::sqrt(people[0]), std::sqrt(people[1])};
  effect.round_sd = std::sqrt(std::max(0.0, of_difference - people[0] - people[1]) / 2);
  if (const double both = effect.person_sd[0] * effect.person_sd[1]; both > 0)
    effect.person_correlation = std::clamp(covariance_of_people(compared) / both, -1.0, 1.0);
  return effect;
}

PilotEffect measure_pilot(const Arm& first, const Arm& second, const Measure& measure) {
  const std::array arms{&first, &second};
  const std::array samples{sample_of(first, measure), sample_of(second, measure)};
  std::array<int, 2> people{};
  for (const int side : {0, 1}) {
    people[side] = static_cast<int>(split_sample(samples[side], &Observation::person).size());
    if (people[side] >= 2) continue;
    throw InputError(fmt::format(
        "fewer than two people have {} in the pilot's condition \"{}\", so it cannot show how people differ; "
        "add data, or choose other --measures",
        measure.name, arms[side]->name));
  }
  const bool shared_games = share_games(first, second);
  const TestResult test = leading_test(samples[0], samples[1], shared_games, 1);
  PilotEffect effect = spreads_in(samples, shared_games);
  effect.difference = test.difference.value_or(mean_of(samples[0]) - mean_of(samples[1]));
  effect.interval = test.interval;
  effect.people = people;
  for (const int side : {0, 1})
    effect.counted[side] = std::min(1.0, size_of_sample(samples[side]) / arms[side]->size());
  return effect;
}

std::array<Sample, 2> draw_like_pilot(const PilotEffect& pilot, double scale, const Arm& first,
                                      const Arm& second, Side decider, Seed seed, bool negotiated) {
  Random random(seed);
  NormalsById games;
  std::array<NormalsById, 2> people;
  std::array<Sample, 2> samples;
  const double apart = std::sqrt(1 - pilot.person_correlation * pilot.person_correlation);
  for (const int side : {0, 1}) {
    for (const Play& play : (side == 0 ? first : second).plays) {
      if (!random.chance(pilot.counted[side])) continue;
      double person = people[0].of(play.people[decider], random);
      if (side == 1) {
        person *= pilot.person_correlation;
        person += apart * people[1].of(play.people[decider], random);
      }
      double value = (side == 0 ? scale * pilot.difference : 0) + pilot.person_sd[side] * person;
      value += pilot.game_sd * games.of(play.round->game, random);
      value += pilot.round_sd * random.normal();
      samples[side].push_back(observation_of(play, value, decider));
      if (negotiated) samples[side].back().prompter = play.people[other(decider)];
    }
  }
  return samples;
}

}  // namespace ctlab
