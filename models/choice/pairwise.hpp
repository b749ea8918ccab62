// The estimator of Gal, Grosz, Pfeffer, Shieber and Allain. It pairs the chosen alternative with each other
// one, gives the pair P = 1 / (1 + exp(u(other) - u(chosen))), and minimises the sum of (1 - P)^2.
#pragma once

#include "models/choice/logit.hpp"

namespace ctlab {

struct PairwiseSummary {
  /// Separated if the error keeps falling as the weights grow, which a bounded error allows even where
  /// maximum likelihood has an answer.
  FitStatus status = FitStatus::failed;
  std::vector<std::string> warnings;
  int iterations = 0;
  /// By feature, with zero for one that is left out. Empty unless the fit converged.
  std::vector<double> weights;
  std::optional<double> squared_error;  ///< The mean over pairs.
};

/// The point at which the paper's update, w += rate * err^2 * (1 - err) * d summed over all pairs, comes to
/// rest. Newton's method finds it, so there is no rate to choose. `ridge` is as in `LogitOptions`, with each
/// set's pairs counting as one choice on average.
[[nodiscard]] PairwiseSummary fit_pairwise(const Choices& choices, double ridge = 0);

}  // namespace ctlab
