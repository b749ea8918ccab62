// The posterior of how far each value falls short of its issue's best, in units of an average issue's weight.
#pragma once

#include <Eigen/Core>

#include "game/domain.hpp"

namespace ctlab {

class Shortfalls {
 public:
  /// `bids` are distinct, in order, and not none. `importance` is each issue's expected weight over the
  /// average, or empty if all are alike.
  Shortfalls(const Domain& domain, const std::vector<Outcome>& bids,
             const std::vector<double>& importance = {});

  [[nodiscard]] int unknowns() const { return static_cast<int>(values_.size()); }
  /// Values that were never bid cannot be told apart, and share one, unless they are numbers on a scale.
  [[nodiscard]] int unknown_of(int issue, int value) const { return unknown_of_[issue][value]; }

  /// Minus the log of the posterior, which is convex.
  struct Cost {
    double value = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd hessian;
  };
  [[nodiscard]] Cost cost(const Eigen::VectorXd& shortfalls) const;
  /// The most probable shortfalls, by Newton's method.
  [[nodiscard]] Eigen::VectorXd mode() const;

 private:
  void number_unknowns(const Domain& domain, const std::vector<Outcome>& bids);
  void add_prior(const std::vector<double>& importance);
  void add_concession();

  std::vector<std::vector<int>> unknown_of_;
  std::vector<int> starts_{0};  ///< Each issue's first unknown, which is its opening value.
  std::vector<std::optional<int>> opening_steps_;  ///< By issue, if it is a scale of numbers.
  Eigen::VectorXd values_;                         ///< How many share each unknown.
  Eigen::MatrixXi chosen_;                         ///< The unknown in each bid and issue.
  /// The Gaussian part of the cost is x' precision x / 2 - pull' x + offset.
  Eigen::MatrixXd precision_;
  Eigen::VectorXd pull_;
  double offset_ = 0;  ///< It makes the costs under different `importance` comparable.
};

}  // namespace ctlab
