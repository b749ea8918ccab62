// The conditional logit's log-likelihood and its derivatives (McFadden 1974).
#pragma once

#include <Eigen/Core>

#include "models/choice/choices.hpp"

namespace ctlab {

struct Likelihood {
  double loglik = 0;
  Eigen::VectorXd gradient;
  Eigen::MatrixXd information;  ///< Minus the Hessian.
  Eigen::MatrixXd scores;       ///< Each set's part of the gradient, a column a set.
};

[[nodiscard]] Likelihood evaluate_logit(const Choices& choices, const Eigen::VectorXd& weights);

/// The differences of all sets, a column an alternative.
[[nodiscard]] inline Eigen::Map<const Eigen::MatrixXd> difference_matrix(const Choices& choices) {
  return {choices.differences().data(), choices.width(), std::ssize(choices.offsets())};
}

}  // namespace ctlab
