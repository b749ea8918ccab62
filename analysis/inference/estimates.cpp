#include "analysis/inference/estimates.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace ctlab {

namespace {

/// `errors` holds each round's part in the error of `value`.
Estimate estimate_with_errors(const Sample& sample, double value, const std::vector<double>& errors) {
  std::map<int, double> of_groups;
  std::map<int, double> of_people;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    of_groups[sample[i].group] += errors[i];
    of_people[sample[i].person] += errors[i];
  }
  const bool by_group = of_groups.size() >= least_groups_to_cluster;
  const std::map<int, double>& clusters = by_group ? of_groups : of_people;
  Estimate estimate{.value = value,
                    .rounds = static_cast<int>(sample.size()),
                    .clusters = static_cast<int>(clusters.size()),
                    .clustered_by = by_group ? Clusters::groups : Clusters::participants};
  double squares = 0;
  for (const auto& [cluster, error] : clusters) squares += error * error;
  if (estimate.clusters < 2 || squares <= 1e-24 * (1 + value * value)) return estimate;
  estimate.standard_error = std::sqrt(squares * estimate.clusters / (estimate.clusters - 1));
  estimate.interval = t_interval(value, *estimate.standard_error, estimate.clusters - 1);
  return estimate;
}

}  // namespace

Estimate clustered_mean(const Sample& sample) {
  if (sample.empty()) return {};
  const double mean = mean_of(sample);
  std::vector<double> errors;
  errors.reserve(sample.size());
  for (const Observation& round : sample)
    errors.push_back((round.value - mean) / static_cast<double>(sample.size()));
  return estimate_with_errors(sample, mean, errors);
}

Estimate clustered_slope(const Sample& sample, std::span<const double> positions) {
  if (sample.empty()) return {};
  const double mean = mean_of(sample);
  const double centre = std::reduce(positions.begin(), positions.end()) / static_cast<double>(sample.size());
  double spread = 0;
  double product = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    spread += (positions[i] - centre) * (positions[i] - centre);
    product += (positions[i] - centre) * (sample[i].value - mean);
  }
  if (spread <= 1e-20 * (1 + centre * centre)) return {.rounds = static_cast<int>(sample.size())};
  const double slope = product / spread;
  std::vector<double> errors(sample.size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const double offset = positions[i] - centre;
    errors[i] = offset * (sample[i].value - mean - slope * offset) / spread;
  }
  return estimate_with_errors(sample, slope, errors);
}

}  // namespace ctlab
