#include "models/choice/pairwise.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "models/choice/identification.hpp"
#include "models/choice/likelihood.hpp"

namespace ctlab {

namespace {

/// Weights have run away when the curvature in some direction is a smaller part of what it is at zero.
constexpr double least_pair_curvature = 1e-9;

double count_pairs(const Choices& choices) {
  double pairs = 0;
  for (int number = 0; number < choices.sets(); ++number) {
    const ChoiceSet& set = choices.set(number);
    pairs += std::accumulate(set.counts(), set.counts() + set.rows, set.ties - 1.0);
  }
  return pairs;
}

/// Minus the sum of squared errors, with each pair counted `times`. The information is Gauss and Newton's.
Slope evaluate_pairs(const Choices& choices, const Eigen::VectorXd& weights, double times) {
  const int width = choices.width();
  Slope at{.point = weights,
           .gradient = Eigen::VectorXd::Zero(width),
           .information = Eigen::MatrixXd::Zero(width, width),
           .excess = Eigen::MatrixXd::Zero(width, width)};
  LogitKernel kernel(width);
  for (int number = 0; number < choices.sets(); ++number) {
    const ChoiceSet& set = choices.set(number);
    at.value -= times * (set.ties - 1) / 4;
    const auto utilities = kernel.utilities(set, weights.data());
    for (int row = 0; row < set.rows; ++row) {
      const double odds = std::exp(std::clamp(utilities[row], -100.0, 100.0));
      const double right = 1 / (1 + odds);
      const double error = odds * right;
      const double squared = times * set.counts()[row] * error * error;
      const double pull = 2 * squared * right;
      at.value -= squared;
      for (int i = 0; i < width; ++i) {
        at.gradient[i] -= pull * set.column(i)[row];
        for (int j = 0; j <= i; ++j) {
          const double product = pull * set.column(i)[row] * set.column(j)[row];
          at.information(i, j) += right * product;
          at.excess(i, j) += (error - right) * product;
        }
      }
    }
  }
  mirror_lower(at.information);
  mirror_lower(at.excess);
  return at;
}

}  // namespace

PairwiseSummary fit_pairwise(const Choices& choices, double ridge) {
  const Identified data(choices);
  const Eigen::VectorXd penalty = data.penalty(ridge);
  PairwiseSummary summary{.warnings = data.warnings};
  if (data.kept.empty()) return summary;
  if (ridge > 0) {
    summary.warnings.push_back(fmt::format("a ridge penalty of {:g} pulls the weights toward zero", ridge));
  } else if (const auto separation = data.separation()) {
    summary.status = FitStatus::separated;
    summary.warnings.push_back(*separation);
    return summary;
  }

  const double times = choices.sets() / count_pairs(choices);
  const SlopeFunction objective = [&](const Eigen::VectorXd& weights) {
    Slope slope = evaluate_pairs(data.choices, weights, times);
    slope.penalise(penalty);
    return slope;
  };
  Slope at = objective(data.at_zero.point);
  const Eigen::MatrixXd least = least_pair_curvature * at.information;
  const bool at_rest =
      climb(objective, {.max_iterations = 200, .metric = data.variances}, at, summary.iterations);
  if (ridge == 0 && !inverse_if_positive(at.information - least)) {
    summary.status = FitStatus::separated;
    summary.warnings.emplace_back(
        "no finite estimate exists: the squared error over pairs keeps falling as the weights grow; a ridge "
        "penalty gives finite weights");
  } else if (!at_rest) {
    summary.warnings.push_back(fmt::format("no minimum was reached in {} Newton steps", summary.iterations));
  } else {
    summary.status = FitStatus::converged;
    summary.weights = data.widen(at.point);
    summary.squared_error = -evaluate_pairs(data.choices, at.point, times).value / choices.sets();
  }
  return summary;
}

}  // namespace ctlab
