// From the curvature and the scores at a maximum to standard errors.
#pragma once

#include "models/choice/identification.hpp"
#include "models/choice/logit.hpp"

namespace ctlab {

/// Three covariances of the same estimates.
struct Sandwiches {
  /// `inverse` is of the information. The scores have a column for each observation, and for each subject.
  Sandwiches(const Eigen::MatrixXd& inverse, const Eigen::MatrixXd& scores,
             const Eigen::MatrixXd& subject_scores);

  Eigen::MatrixXd plain;
  Eigen::MatrixXd robust;
  Eigen::MatrixXd cluster;  ///< Empty with one subject.

  /// By feature, for the weights that start at `first` in `point`.
  [[nodiscard]] std::vector<std::optional<Coefficient>> coefficients(const Identified& data,
                                                                     const Eigen::VectorXd& point,
                                                                     int first = 0) const;
};

/// Zero where there is no coefficient.
[[nodiscard]] std::vector<double> estimates_of(const std::vector<std::optional<Coefficient>>& coefficients);

}  // namespace ctlab
