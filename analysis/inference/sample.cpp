#include "analysis/inference/sample.hpp"

namespace ctlab {

double mean_of(const Sample& sample) {
  double sum = 0;
  for (const Observation& observation : sample) sum += observation.value;
  return sum / static_cast<double>(sample.size());
}

double sum_of_squares(const Sample& sample) {
  const double mean = mean_of(sample);
  double sum = 0;
  for (const Observation& observation : sample)
    sum += (observation.value - mean) * (observation.value - mean);
  return sum;
}

}  // namespace ctlab
