#include "models/choice/likelihood.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

Likelihood evaluate_logit(const Choices& choices, const Eigen::VectorXd& weights) {
  const int width = choices.width();
  const auto differences = difference_matrix(choices);
  Likelihood result{.information = Eigen::MatrixXd::Zero(width, width),
                    .scores = Eigen::MatrixXd::Zero(width, choices.sets())};
  std::vector<double> shares;
  Eigen::VectorXd centred(width);
  for (int set = 0; set < choices.sets(); ++set) {
    const auto first = static_cast<Eigen::Index>(choices.first_row(set));
    const auto count = static_cast<Eigen::Index>(choices.first_row(set + 1)) - first;
    shares.resize(count);
    for (Eigen::Index i = 0; i < count; ++i) {
      shares[i] = differences.col(first + i).dot(weights) + choices.offsets()[first + i];
    }
    const double largest = *std::ranges::max_element(shares);
    double total = 0;
    for (double& share : shares) {
      share = std::exp(share - largest);
      total += share;
    }
    // The chosen alternative's utility is zero.
    result.loglik -= largest + std::log(total);

    auto score = result.scores.col(set);
    for (Eigen::Index i = 0; i < count; ++i) {
      shares[i] /= total;
      score -= shares[i] * differences.col(first + i);
    }
    for (Eigen::Index i = 0; i < count; ++i) {
      centred = differences.col(first + i) + score;
      for (int j = 0; j < width; ++j) result.information.col(j) += shares[i] * centred[j] * centred;
    }
  }
  result.gradient = result.scores.rowwise().sum();
  return result;
}

}  // namespace ctlab
