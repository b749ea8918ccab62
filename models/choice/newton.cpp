#include "models/choice/newton.hpp"

#include <Eigen/Cholesky>
#include <cmath>

namespace ctlab {

namespace {

// Both in the units of `ClimbOptions::metric`.
constexpr double least_curvature = 1e-12;
constexpr double longest_step = 10;

std::optional<Eigen::VectorXd> newton_step(const Slope& at, const Eigen::VectorXd& metric) {
  for (const double part : {1.0, 0.99, 0.9, 0.5, 0.0}) {
    Eigen::MatrixXd curvature = at.information;
    if (at.excess.size() > 0) curvature -= part * at.excess;
    if (metric.size() > 0) curvature.diagonal() += least_curvature * metric;
    if (const auto inverse = inverse_if_positive(curvature)) return Eigen::VectorXd(*inverse * at.gradient);
  }
  return std::nullopt;
}

}  // namespace

void Slope::penalise(const Eigen::VectorXd& penalty) {
  for (int i = 0; i < penalty.size(); ++i) {
    value -= penalty[i] * point[i] * point[i] / 2;
    gradient[i] -= penalty[i] * point[i];
    information(i, i) += penalty[i];
  }
}

bool search_line(const SlopeFunction& objective, const Eigen::VectorXd& step, Slope& at) {
  const double promised = at.gradient.dot(step);
  const double rounding = 1e-12 * (1 + std::abs(at.value));
  for (int halvings = 0; halvings < 50; ++halvings) {
    const double length = std::ldexp(1.0, -halvings);
    Slope next = objective(at.point + length * step);
    if (next.value - at.value >= 0.1 * length * promised - rounding) {
      at = std::move(next);
      return true;
    }
  }
  return false;
}

bool climb(const SlopeFunction& objective, const ClimbOptions& options, Slope& at, int& iterations) {
  for (;; ++iterations) {
    auto step = newton_step(at, options.metric);
    if (!step) return false;
    if (at.gradient.dot(*step) < options.tolerance) return true;
    if (options.metric.size() > 0) {
      // The limit grows with the point, so that large weights are reached in few steps.
      const double limit = longest_step + std::sqrt(at.point.cwiseAbs2().dot(options.metric));
      *step *= std::min(1.0, limit / std::sqrt(step->cwiseAbs2().dot(options.metric)));
    }
    if (iterations >= options.max_iterations || !search_line(objective, *step, at)) return false;
  }
}

std::optional<Eigen::MatrixXd> inverse_if_positive(const Eigen::MatrixXd& matrix) {
  const Eigen::LLT<Eigen::MatrixXd> factors(matrix);
  if (factors.info() != Eigen::Success) return std::nullopt;
  Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(matrix.rows(), matrix.cols());
  factors.solveInPlace(inverse);
  if (!inverse.allFinite()) return std::nullopt;
  return inverse;
}

}  // namespace ctlab
