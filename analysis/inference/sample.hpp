// One measure in one condition, with what a test must know of the design.
#pragma once

#include <map>
#include <vector>

namespace ctlab {

/// Ids are numbered from 0, and mean the same in both of the samples that a test compares.
struct Observation {
  double value = 0;
  int person = 0;  ///< Who decided.
  int game = 0;
  int group = 0;  ///< Distinct across sessions.
  int session = 0;
  int prompter = -1;  ///< Whose offer the decision answers, if it is an answer.
};

using Sample = std::vector<Observation>;

/// Of a sample that is not empty.
[[nodiscard]] double mean_of(const Sample& sample);

/// A part for each value of `key`, such as each person.
[[nodiscard]] std::map<int, Sample> split_sample(const Sample& sample, int Observation::*key);

/// Around the sample's mean.
[[nodiscard]] double sum_of_squares(const Sample& sample);

}  // namespace ctlab
