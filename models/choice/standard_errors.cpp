#include "models/choice/standard_errors.hpp"

#include <cmath>

namespace ctlab {

namespace {

/// The sum of squares of each column's pull on the estimate.
Eigen::MatrixXd sandwich_of(const Eigen::MatrixXd& inverse, const Eigen::MatrixXd& scores) {
  const Eigen::MatrixXd pull = inverse.lazyProduct(scores);
  return pull.lazyProduct(pull.transpose());
}

}  // namespace

Sandwiches::Sandwiches(const Eigen::MatrixXd& inverse, const Eigen::MatrixXd& scores,
                       const Eigen::MatrixXd& subject_scores)
    : plain(inverse), robust(sandwich_of(inverse, scores)) {
  const auto subjects = static_cast<double>(subject_scores.cols());
  if (subjects > 1) cluster = sandwich_of(inverse, subject_scores) * (subjects / (subjects - 1));
}

std::vector<std::optional<Coefficient>> Sandwiches::coefficients(const Identified& data,
                                                                 const Eigen::VectorXd& point,
                                                                 int first) const {
  std::vector<std::optional<Coefficient>> all(data.full_width);
  int i = first;
  for (const int feature : data.kept) {
    all[feature] = Coefficient{point[i], std::sqrt(plain(i, i)), std::sqrt(robust(i, i))};
    if (cluster.size() > 0) all[feature]->se_cluster = std::sqrt(cluster(i, i));
    ++i;
  }
  return all;
}

std::vector<double> estimates_of(const std::vector<std::optional<Coefficient>>& coefficients) {
  std::vector<double> estimates;
  estimates.reserve(coefficients.size());
  for (const auto& coefficient : coefficients) estimates.push_back(coefficient ? coefficient->estimate : 0);
  return estimates;
}

}  // namespace ctlab
