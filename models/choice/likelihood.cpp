#include "models/choice/likelihood.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

using RowValues = Eigen::Map<const Eigen::ArrayXd>;

/// Odds this small change no sum, and smaller ones would lead to slow subnormal numbers.
constexpr double least_log_odds = -300;

}  // namespace

Eigen::Map<Eigen::ArrayXd> LogitKernel::utilities(const ChoiceSet& set, const double* weights) {
  if (set.rows > stride_) {
    stride_ = (set.rows + 7) / 8 * 8;
    scratch_.resize(stride_ * (width_ + 2));
  }
  auto sum = scratch(0, set.rows);
  sum = weights[0] * RowValues(set.column(0), set.rows);
  for (int i = 1; i < width_; ++i) sum += weights[i] * RowValues(set.column(i), set.rows);
  return sum;
}

double LogitKernel::log_probability(const ChoiceSet& set, const double* weights) {
  if (set.rows == 0) return -std::log(set.ties);
  auto odds = utilities(set, weights);
  const double largest = std::max(0.0, odds.maxCoeff());
  odds = (odds - largest).max(least_log_odds).exp() * RowValues(set.counts(), set.rows);
  chosen_odds_ = set.ties * std::exp(-largest);
  total_odds_ = chosen_odds_ + odds.sum();
  return -largest - std::log(total_odds_);
}

double LogitKernel::accumulate(const ChoiceSet& set, const double* weights, double times, double* score,
                               Eigen::MatrixXd& information) {
  if (set.rows == 1) return accumulate_pair(set, weights, times, score, information);
  const double result = log_probability(set, weights);
  if (set.rows == 0) return result;
  const auto odds = scratch(0, set.rows);
  auto weighted = scratch(1, set.rows);
  const double part = times / total_odds_;
  means_.resize(width_);
  for (int i = 0; i < width_; ++i) {
    const RowValues column(set.column(i), set.rows);
    means_[i] = (odds * column).sum() / total_odds_;
    score[i] -= means_[i];
    // Centring first keeps the variance accurate when one alternative is almost certain.
    auto centred = scratch(2 + i, set.rows);
    centred = column - means_[i];
    weighted = odds * centred;
    for (int j = 0; j <= i; ++j) {
      const double of_rows = (weighted * scratch(2 + j, set.rows)).sum();
      information(i, j) += part * (of_rows + chosen_odds_ * means_[i] * means_[j]);
    }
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
    const double times = set_weights.empty() ? 1 : set_weights[set];
    double* score = &at.scores(0, set);
    at.value += times * kernel.accumulate(choices.set(set), weights.data(), times, score, at.information);
    for (int i = 0; i < width; ++i) at.gradient[i] += times * score[i];
  }
  mirror_lower(at.information);
  return at;
}

}  // namespace ctlab
