#include "analysis/results/benefit_points.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/results/measures.hpp"

namespace ctlab {

namespace {

/// A sample for each axis, over the same rounds.
using PointSample = BySide<Sample>;

PointSample point_sample(const Arm& arm, MeasureId proposer, MeasureId responder) {
  return {sample_of(arm, measure_of(proposer)), sample_of(arm, measure_of(responder))};
}

BySide<Estimate> mean_point(const PointSample& sample) {
  return {clustered_mean(sample.proposer), clustered_mean(sample.responder)};
}

PointSample equilibrium_sample(const Arm& arm) {
  PointSample sample;
  for (const Play& play : arm.plays) {
    if (!play.offered()) continue;
    const BySide<Points> benefit = play.payoffs->benefit(play.payoffs->equilibrium);
    for (const Side side : both_sides)
      sample[side].push_back(observation_of(play, benefit[side], Side::proposer));
  }
  return sample;
}

/// The two means are over different but overlapping rounds. To first order their difference varies as the
/// mean of these values does, which is the difference itself.
PointSample acceptance_shifts(const Arm& arm, Side decider) {
  const PointSample offered = point_sample(arm, MeasureId::offer_proposer, MeasureId::offer_responder);
  const PointSample accepted = point_sample(arm, MeasureId::accepted_proposer, MeasureId::accepted_responder);
  PointSample shifts;
  if (offered.proposer.empty() || accepted.proposer.empty()) return shifts;
  const auto involved = [](const Play& play) { return play.offered() || play.accepted(); };
  const auto rounds = static_cast<double>(std::ranges::count_if(arm.plays, involved));
  for (const Side side : both_sides) {
    const double from = mean_of(offered[side]);
    const double to = mean_of(accepted[side]);
    for (const Play& play : arm.plays) {
      if (!involved(play)) continue;
      const double benefit = play.benefit()[side];
      const double pulls_from =
          play.offered() ? (benefit - from) / static_cast<double>(offered[side].size()) : 0;
      const double pulls_to =
          play.accepted() ? (benefit - to) / static_cast<double>(accepted[side].size()) : 0;
      shifts[side].push_back(observation_of(play, to - from + rounds * (pulls_to - pulls_from), decider));
    }
  }
  return shifts;
}

/// Each shift's part in the direction of their mean.
Sample along_mean_shift(const PointSample& shifts) {
  Sample along = shifts.proposer;
  if (along.empty()) return along;
  const double angle = std::atan2(mean_of(shifts.responder), mean_of(shifts.proposer));
  for (std::size_t i = 0; i < along.size(); ++i)
    along[i].value = std::cos(angle) * shifts.proposer[i].value + std::sin(angle) * shifts.responder[i].value;
  return along;
}

/// The data chose the direction, so the interval is as wide as Hotelling's ellipse for the shift is in it.
Estimate length_of_shift(const PointSample& shifts) {
  Estimate length = clustered_mean(along_mean_shift(shifts));
  length.interval.reset();
  if (!length.value || !length.standard_error || length.clusters < 3) return length;
  const double squared =
      (length.clusters - 1) * (std::pow(significance_level, -2.0 / (length.clusters - 2)) - 1);
  const double reach = std::sqrt(squared) * *length.standard_error;
  length.interval = Interval{std::max(0.0, *length.value - reach), *length.value + reach};
  return length;
}

BenefitShift shift_from(const PointSample& shifts) { return {mean_point(shifts), length_of_shift(shifts)}; }

const Estimate& less_certain(const Estimate& one, const Estimate& other) {
  return other.standard_error > one.standard_error ? other : one;
}

}  // namespace

BenefitPoints benefit_points(const Arm& arm) {
  // Both sides have a hand in which offers are accepted.
  const BenefitShift by_proposers = shift_from(acceptance_shifts(arm, Side::proposer));
  const BenefitShift by_responders = shift_from(acceptance_shifts(arm, Side::responder));
  return {
      .offered = mean_point(point_sample(arm, MeasureId::offer_proposer, MeasureId::offer_responder)),
      .accepted = mean_point(point_sample(arm, MeasureId::accepted_proposer, MeasureId::accepted_responder)),
      .equilibrium = mean_point(equilibrium_sample(arm)),
      .offered_to_accepted = {{less_certain(by_proposers.by.proposer, by_responders.by.proposer),
                               less_certain(by_proposers.by.responder, by_responders.by.responder)},
                              less_certain(by_proposers.distance, by_responders.distance)},
      .equilibrium_to_offered =
          shift_from(point_sample(arm, MeasureId::gap_proposer, MeasureId::gap_responder))};
}

Sample accepted_distance_sample(const Arm& arm) {
  return along_mean_shift(acceptance_shifts(arm, Side::proposer));
}

}  // namespace ctlab
