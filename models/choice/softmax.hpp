// The inner loops of the logit, four rows at a time.
#pragma once

#include <cstddef>
#include <vector>

#include "models/choice/choices.hpp"

namespace ctlab {

/// Odds this small change no sum, and smaller ones would lead to slow subnormal numbers.
constexpr double least_log_odds = -300;

/// The probabilities within one set, and the features' moments under them.
struct Softmax {
  explicit Softmax(int features) : width(features), means(features), covariances(features * features) {}

  /// The log of the chosen alternative's probability. With `moments` it also sets `means` and `covariances`.
  double evaluate(const ChoiceSet& set, const double* weights, bool moments);

  int width;
  std::vector<double> means;        ///< Of the rows, in which the chosen alternative is zero.
  std::vector<double> covariances;  ///< The lower triangle of a square, by columns.
  std::vector<double> scratch;
};

}  // namespace ctlab
