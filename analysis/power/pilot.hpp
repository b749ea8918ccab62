// What a pilot shows of one measure in two conditions, and new data that are like it.
#pragma once

#include <array>

#include "analysis/inference/distributions.hpp"
#include "analysis/results/measures.hpp"

namespace ctlab {

/// A round's value is its condition's mean plus three normal parts: of its game, of who decides, and of the
/// round. Pairs are by condition.
struct PilotEffect {
  double difference = 0;             ///< As the leading test estimates it, as is the next.
  std::optional<Interval> interval;  ///< None if the pilot is too small for a test.
  double game_sd = 0;                ///< Of the part that is the same in both conditions.
  std::array<double, 2> person_sd{};
  double person_correlation = 0;  ///< Between the conditions, of those who play both.
  double round_sd = 0;
  std::array<double, 2> counted{1, 1};  ///< The share of rounds that have the measure.
  std::array<int, 2> people{};

  /// The factor that takes the difference to the end of its interval that is nearer to zero; none if the
  /// interval holds zero.
  [[nodiscard]] std::optional<double> cautious_scale() const;
};

/// By the method of moments. Throws InputError unless two people in each condition have the measure.
[[nodiscard]] PilotEffect measure_pilot(const Arm& first, const Arm& second, const Measure& measure);

/// The spreads alone, from samples in which two people in each condition have values.
[[nodiscard]] PilotEffect spreads_in(const std::array<Sample, 2>& samples, bool shared_games);

/// Values for the rounds of two arms, whose means differ by `scale` times the pilot's difference. A
/// negotiation gets one value, which the tests take to depend on both people.
[[nodiscard]] std::array<Sample, 2> draw_like_pilot(const PilotEffect& pilot, double scale, const Arm& first,
                                                    const Arm& second, Side decider, Seed seed,
                                                    bool negotiated = false);

}  // namespace ctlab
