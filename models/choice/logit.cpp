#include "models/choice/logit.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "models/choice/likelihood.hpp"
#include "models/choice/standard_errors.hpp"

namespace ctlab {

namespace {

/// A fit of every 17th set, which saves half of the steps over all of them. A penalty keeps it finite.
Eigen::VectorXd rough_weights(const Identified& data) {
  Choices sample(data.choices.features());
  for (int set = 0; set < data.choices.sets(); set += 17) sample.add(data.choices.set(set));
  const SlopeFunction objective = [&](const Eigen::VectorXd& weights) {
    Slope slope = evaluate_logit(sample, weights);
    slope.penalise(data.penalty(0.1));
    return slope;
  };
  Slope at = objective(data.at_zero.point);
  int iterations = 0;
  climb(objective, {.max_iterations = 20, .tolerance = 0.01}, at, iterations);
  return at.point;
}

/// The better of zero and a given or rough start. Far from the maximum the information can vanish, so a start
/// that is worse than chance would do harm.
Slope starting_slope(const Identified& data, const SlopeFunction& objective, const LogitOptions& options) {
  Slope zero = data.at_zero;
  zero.penalise(data.penalty(options.ridge));
  Eigen::VectorXd weights(data.choices.width());
  if (!options.start.empty()) {
    if (std::ssize(options.start) != data.full_width) {
      throw std::invalid_argument("start values must be one for each feature");
    }
    for (int i = 0; i < weights.size(); ++i) weights[i] = options.start[data.kept[i]];
  } else if (data.choices.sets() >= 1000) {
    weights = rough_weights(data);
  } else {
    return zero;
  }
  Slope given = objective(weights);
  return given.value > zero.value && inverse_if_positive(given.information) ? given : zero;
}

Sandwiches logit_sandwiches(const Identified& data, const SubjectIndex& subjects,
                            const Eigen::MatrixXd& inverse, Eigen::MatrixXd scores) {
  Eigen::MatrixXd subject_scores = Eigen::MatrixXd::Zero(scores.rows(), subjects.size());
  for (int set = 0; set < scores.cols(); ++set) {
    subject_scores.col(subjects.of_set[set]) += data.set_weights[set] * scores.col(set);
    scores.col(set) *= std::sqrt(data.set_weights[set]);
  }
  return {inverse, scores, subject_scores};
}

}  // namespace

std::vector<double> LogitSummary::weights() const { return estimates_of(coefficients); }

LogitSummary fit_logit(const Choices& choices, const LogitOptions& options) {
  const Identified data(choices, options.set_weights);
  const Eigen::VectorXd penalty = data.penalty(options.ridge);
  const SubjectIndex subjects(data.choices);
  LogitSummary summary{.warnings = data.warnings,
                       .sets = data.choices.sets(),
                       .subjects = subjects.size(),
                       .rank = static_cast<int>(data.kept.size()),
                       .loglik_chance = data.at_zero.value};
  summary.coefficients.resize(choices.width());
  if (data.kept.empty()) return summary;
  if (options.ridge > 0) {
    summary.warnings.push_back(ridge_warning(options.ridge));
  } else if (const auto separation = data.separation()) {
    summary.status = FitStatus::separated;
    summary.warnings.push_back(*separation);
    return summary;
  }

  const SlopeFunction objective = [&](const Eigen::VectorXd& weights) {
    Slope slope = evaluate_logit(data.choices, weights, data.set_weights);
    slope.penalise(penalty);
    return slope;
  };
  Slope at = starting_slope(data, objective, options);
  if (!climb(objective, {options.max_iterations, options.tolerance}, at, summary.iterations)) {
    summary.warnings.push_back(fmt::format("no maximum was reached in {} Newton steps", summary.iterations));
    return summary;
  }

  summary.status = FitStatus::converged;
  summary.loglik = at.value + at.point.cwiseAbs2().dot(penalty) / 2;
  const Sandwiches errors =
      logit_sandwiches(data, subjects, inverse_if_positive(at.information).value(), std::move(at.scores));
  summary.coefficients = errors.coefficients(data, at.point);
  return summary;
}

std::vector<double> log_probabilities(const Choices& choices, std::span<const double> weights) {
  if (std::ssize(weights) != choices.width())
    throw std::invalid_argument("weights must be one for each feature");
  Softmax softmax(choices.width());
  std::vector<double> logs(choices.sets());
  for (int set = 0; set < choices.sets(); ++set)
    logs[set] = softmax.evaluate(choices.set(set), weights.data(), false);
  return logs;
}

}  // namespace ctlab
