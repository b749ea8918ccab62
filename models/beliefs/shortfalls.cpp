#include "models/beliefs/shortfalls.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace ctlab {

namespace {

// The prior of a shortfall: its mean, and its spread by value, by issue, and for an opening value.
constexpr double usual_shortfall = 0.5;
constexpr double value_spread = 0.35;
constexpr double issue_spread = 0.25;
constexpr double opening_spread = 0.03;
/// The precision with which a negative shortfall is pushed back to zero.
constexpr double floor_stiffness = 100;

// The conceded utility over the run of bids: how deep it tends to go, and its spread in shape, drift and
// noise.
constexpr double usual_depth = 0.5;
constexpr double shape_spread = 0.25;
constexpr double drift_spread = 0.1;
constexpr double bid_noise = 0.03;

/// How strongly a bid favours values that fall short by little. It fades as the good outcomes are used up.
double choosiness(Eigen::Index bid) { return 2.5 / (1 + 0.1 * static_cast<double>(bid)); }

}  // namespace

Shortfalls::Shortfalls(const Domain& domain, const std::vector<Outcome>& bids,
                       const std::vector<double>& importance) {
  number_unknowns(domain, bids);
  add_prior(importance);
  add_concession();
}

void Shortfalls::number_unknowns(const Domain& domain, const std::vector<Outcome>& bids) {
  chosen_.resize(std::ssize(bids), std::ssize(domain.issues()));
  std::vector<double> sharing;
  for (int issue = 0; issue < chosen_.cols(); ++issue) {
    std::vector<int>& of_value = unknown_of_.emplace_back(domain.issues()[issue].values.size(), -1);
    for (int bid = 0; bid < chosen_.rows(); ++bid) {
      int& unknown = of_value[domain.value_of(bids[bid], issue)];
      if (unknown < 0) {
        unknown = static_cast<int>(sharing.size());
        sharing.push_back(1);
      }
      chosen_(bid, issue) = unknown;
    }
    if (const auto unseen = std::ranges::count(of_value, -1); unseen > 0) {
      std::ranges::replace(of_value, -1, static_cast<int>(sharing.size()));
      sharing.push_back(static_cast<double>(unseen));
    }
    starts_.push_back(static_cast<int>(sharing.size()));
  }
  values_ = Eigen::Map<Eigen::VectorXd>(sharing.data(), std::ssize(sharing));
}

void Shortfalls::add_prior(const std::vector<double>& importance) {
  precision_.setZero(unknowns(), unknowns());
  pull_.setZero(unknowns());
  for (int issue = 0; issue < chosen_.cols(); ++issue) {
    const int opening = starts_[issue];
    precision_(opening, opening) = 1 / (opening_spread * opening_spread);
    // The inverse of a diagonal plus a constant, by Sherman and Morrison.
    const int others = starts_[issue + 1] - opening - 1;
    const Eigen::VectorXd own = values_.segment(opening + 1, others) / (value_spread * value_spread);
    Eigen::MatrixXd block = own.asDiagonal();
    block -= own * own.transpose() / (1 / (issue_spread * issue_spread) + own.sum());
    precision_.block(opening + 1, opening + 1, others, others) = block;
    const double mean = usual_shortfall * (importance.empty() ? 1 : importance[issue]);
    pull_.segment(opening + 1, others) = mean * block.rowwise().sum();
    offset_ += mean * mean * block.sum() / 2;
  }
}

void Shortfalls::add_concession() {
  const Eigen::Index bids = chosen_.rows();
  const auto count = static_cast<double>(bids);
  const auto time = [&](Eigen::Index bid) { return static_cast<double>(bid) / std::max(count - 1, 1.0); };
  Eigen::MatrixXd conceded = Eigen::MatrixXd::Zero(bids, unknowns());
  Eigen::VectorXd expected(bids);
  Eigen::MatrixXd covariance = bid_noise * bid_noise * Eigen::MatrixXd::Identity(bids, bids);
  for (Eigen::Index i = 0; i < bids; ++i) {
    for (const int unknown : chosen_.row(i)) conceded(i, unknown) = 1 / static_cast<double>(chosen_.cols());
    // A few distinct bids are unlikely to have gone all the way.
    expected[i] = usual_depth * count / (count + 4) * std::pow(time(i), 0.7);
    for (Eigen::Index j = 0; j < bids; ++j) {
      const double both = time(i) * time(j);
      covariance(i, j) += shape_spread * shape_spread * (both + std::sqrt(both)) +
                          drift_spread * drift_spread * std::min(time(i), time(j));
    }
  }
  const Eigen::MatrixXd weighted = covariance.llt().solve(conceded).transpose();
  precision_ += weighted * conceded;
  pull_ += weighted * expected;
}

Shortfalls::Cost Shortfalls::cost(const Eigen::VectorXd& shortfalls) const {
  Cost cost{.gradient = precision_ * shortfalls - pull_, .hessian = precision_};
  cost.value = shortfalls.dot(cost.gradient - pull_) / 2 + offset_;
  for (int i = 0; i < unknowns(); ++i) {
    const double stiffness = shortfalls[i] < 0 ? floor_stiffness * values_[i] : 0;
    cost.value += stiffness * shortfalls[i] * shortfalls[i] / 2;
    cost.gradient[i] += stiffness * shortfalls[i];
    cost.hessian(i, i) += stiffness;
  }
  // A softmax over outcomes of an additive utility is a softmax over each issue's values.
  for (int issue = 0; issue < chosen_.cols(); ++issue) {
    const int start = starts_[issue];
    const int size = starts_[issue + 1] - start;
    const double least = shortfalls.segment(start, size).minCoeff();
    for (Eigen::Index bid = 0; bid < chosen_.rows(); ++bid) {
      const double beta = choosiness(bid);
      Eigen::VectorXd shares = values_.segment(start, size).array() *
                               (beta * (least - shortfalls.segment(start, size).array())).exp();
      cost.value += beta * (shortfalls[chosen_(bid, issue)] - least) + std::log(shares.sum());
      shares /= shares.sum();
      cost.gradient[chosen_(bid, issue)] += beta;
      cost.gradient.segment(start, size) -= beta * shares;
      cost.hessian.diagonal().segment(start, size) += beta * beta * shares;
      cost.hessian.block(start, start, size, size).noalias() -= (beta * beta * shares) * shares.transpose();
    }
  }
  return cost;
}

Eigen::VectorXd Shortfalls::mode() const {
  Eigen::VectorXd point = Eigen::VectorXd::Zero(unknowns());
  Cost here = cost(point);
  for (int iteration = 0; iteration < 50; ++iteration) {
    Eigen::VectorXd step = -here.hessian.llt().solve(here.gradient);
    if (-here.gradient.dot(step) < 1e-10) break;
    Cost there = cost(point + step);
    for (int halvings = 0; there.value > here.value && halvings < 30; ++halvings) {
      step /= 2;
      there = cost(point + step);
    }
    point += step;
    here = std::move(there);
  }
  return point;
}

}  // namespace ctlab
