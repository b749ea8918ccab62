// Newton's method with a line search, for every objective of the engine.
#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>

namespace ctlab {

/// An objective and its derivatives at one point.
struct Slope {
  Eigen::VectorXd point;
  double value = 0;
  Eigen::VectorXd gradient;
  /// Never negative in any direction. Minus the Hessian is `information - excess`.
  Eigen::MatrixXd information;
  Eigen::MatrixXd excess;  ///< Empty for a concave objective.
  Eigen::MatrixXd scores;  ///< Each observation's part of the gradient, a column each.

  /// Takes half of `penalty` times the square of each coordinate off the objective.
  void penalise(const Eigen::VectorXd& penalty);
};

using SlopeFunction = std::function<Slope(const Eigen::VectorXd&)>;

/// Halves `step` until it gains a part of what it promised (Armijo's rule). False if it never does.
bool search_line(const SlopeFunction& objective, const Eigen::VectorXd& step, Slope& at);

struct ClimbOptions {
  int max_iterations = 100;
  double tolerance = 1e-14;  ///< On twice the gain that the next step promises.
  /// For each coordinate, one over the square of a change that matters. Empty, or it limits the length of a
  /// step and keeps the climb going where the objective is flat.
  Eigen::VectorXd metric;
};

/// Moves `at` uphill, counting `iterations`. True if it came to rest. Where the objective is not concave it
/// leaves out as much of the excess as it must.
bool climb(const SlopeFunction& objective, const ClimbOptions& options, Slope& at, int& iterations);

/// None unless `matrix` is positive definite.
[[nodiscard]] std::optional<Eigen::MatrixXd> inverse_if_positive(const Eigen::MatrixXd& matrix);

}  // namespace ctlab
