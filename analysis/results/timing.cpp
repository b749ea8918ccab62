#include "analysis/results/timing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ctlab {

namespace {

Trend trend_in(const Arm& arm, const Measure& measure) {
  Sample sample;
  std::vector<double> periods;
  std::map<double, Sample> by_period;
  for (const Play& play : arm.plays) {
    if (!play.period || !(play.*measure.included)()) continue;
    sample.push_back(observation_of(play, measure.value(play), measure.decider));
    periods.push_back(*play.period);
    by_period[*play.period].push_back(sample.back());
  }
  Trend trend{.measure = &measure, .slope = clustered_slope(sample, periods)};
  for (const auto& [period, rounds] : by_period) trend.periods.push_back({period, clustered_mean(rounds)});
  return trend;
}

/// As R and NumPy compute it by default.
double quantile_of_sorted(const std::vector<double>& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  return std::lerp(sorted[static_cast<std::size_t>(place)],
                   sorted[static_cast<std::size_t>(std::ceil(place))], place - std::floor(place));
}

}  // namespace

std::vector<Trend> trends_of(const Arm& arm) {
  std::vector<Trend> trends;
  for (const MeasureId id : {MeasureId::offer_proposer, MeasureId::offer_responder, MeasureId::accepted,
                             MeasureId::equilibrium_offers}) {
    trends.push_back(trend_in(arm, measure_of(id)));
  }
  return trends;
}

ResponseTimes response_times_of(const Arm& arm, Side side) {
  ResponseTimes times;
  std::vector<double> seconds;
  for (const Play& play : arm.plays) {
    if (!(side == Side::proposer ? play.decided() : play.answered())) continue;
    const DecisionTime& time = play.round->times[side];
    if (time.interrupted) {
      ++times.interrupted;
    } else if (time.milliseconds) {
      seconds.push_back(*time.milliseconds / 1000);
    } else {
      ++(time.flagged ? times.flagged : times.unrecorded);
    }
  }
  times.timed = static_cast<int>(seconds.size());
  if (seconds.empty()) return times;
  std::ranges::sort(seconds);
  times.seconds = {quantile_of_sorted(seconds, 0.25), quantile_of_sorted(seconds, 0.5),
                   quantile_of_sorted(seconds, 0.75)};
  return times;
}

}  // namespace ctlab
