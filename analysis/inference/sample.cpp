#include "analysis/inference/sample.hpp"

namespace ctlab {

double mean_of(const Sample& sample) {
  double sum = 0;
  for (const Observation& observation : sample) sum += observation.value;
  return sum / static_cast<double>(sample.size());
}

std::map<int, Sample> split_sample(const Sample& sample, int Observation::*key) {
  std::map<int, Sample> parts;
  for (const Observation& observation : sample) parts[observation.*key].push_back(observation);
  return parts;
}

double sum_of_squares(const Sample& sample) {
  const double mean = mean_of(sample);
  double sum = 0;
  for (const Observation& observation : sample)
    sum += (observation.value - mean) * (observation.value - mean);
  return sum;
}

}  // namespace ctlab
