#include "models/choice/likelihood.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

Eigen::Map<Eigen::ArrayXd> LogitKernel::utilities(const ChoiceSet& set, const double* weights) {
  using Column = Eigen::Map<const Eigen::ArrayXd>;
  if (std::ssize(utilities_) < set.rows) utilities_.resize(set.rows);
  Eigen::Map<Eigen::ArrayXd> sum(utilities_.data(), set.rows);
  sum = weights[0] * Column(set.column(0), set.rows);
  for (int i = 1; i < width_; ++i) sum += weights[i] * Column(set.column(i), set.rows);
  return sum;
}

double LogitKernel::accumulate(const ChoiceSet& set, const double* weights, double times, double* score,
                               Eigen::MatrixXd& information) {
  if (set.rows == 1) return accumulate_pair(set, weights, times, score, information);
  const double result = softmax_.evaluate(set, weights, true);
  for (int j = 0; j < width_; ++j) {
    score[j] -= softmax_.means[j];
    for (int i = j; i < width_; ++i) information(i, j) += times * softmax_.covariances[j * width_ + i];
  }
  return result;
}

// Choices between two are common, and too short to gain from vectors.
double LogitKernel::accumulate_pair(const ChoiceSet& set, const double* weights, double times, double* score,
                                    Eigen::MatrixXd& information) const {
  const double* row = set.column(0);
  double utility = 0;
  for (int i = 0; i < width_; ++i) utility += weights[i] * row[i];
  const double lesser = std::exp(std::max(-std::abs(utility), least_log_odds));
  const double chosen = set.ties * (utility > 0 ? lesser : 1);
  const double other = *set.counts() * (utility > 0 ? 1 : lesser);
  const double total = chosen + other;
  const double other_share = other / total;
  const double variance = times * other_share * chosen / total;
  for (int j = 0; j < width_; ++j) {
    score[j] -= other_share * row[j];
    const double scaled = variance * row[j];
    double* column = &information(0, j);
    for (int i = j; i < width_; ++i) column[i] += scaled * row[i];
  }
  return -std::max(0.0, utility) - std::log(total);
}

void mirror_lower(Eigen::MatrixXd& matrix) {
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < i; ++j) matrix(j, i) = matrix(i, j);
  }
}

Slope evaluate_logit(const Choices& choices, const Eigen::VectorXd& weights,
                     std::span<const double> set_weights) {
  const int width = choices.width();
  Slope at{.point = weights,
           .gradient = Eigen::VectorXd::Zero(width),
           .information = Eigen::MatrixXd::Zero(width, width),
           .scores = Eigen::MatrixXd::Zero(width, choices.sets())};
  LogitKernel kernel(width);
  for (int set = 0; set < choices.sets(); ++set) {
    prefetch_set(choices, set + 1);
    const double times = set_weights.empty() ? 1 : set_weights[set];
    double* score = &at.scores(0, set);
    at.value += times * kernel.accumulate(choices.set(set), weights.data(), times, score, at.information);
    for (int i = 0; i < width; ++i) at.gradient[i] += times * score[i];
  }
  mirror_lower(at.information);
  return at;
}

}  // namespace ctlab
