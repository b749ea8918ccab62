#include "models/beliefs/shortfalls.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <charconv>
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

// Numbers in order are a scale, if there are enough. It has at most so many steps, and the shortfall grows
// with the distance from the opening step, up to bends and a little noise.
constexpr std::size_t fewest_on_scale = 6;
constexpr int most_scale_steps = 32;
constexpr double bend_spread = 0.25;
constexpr double step_spread = 0.05;

bool is_numeric_scale(const std::vector<std::string>& values) {
  if (values.size() < fewest_on_scale) return false;
  std::vector<double> numbers(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const char* end = values[i].data() + values[i].size();
    if (std::from_chars(values[i].data(), end, numbers[i]).ptr != end) return false;
  }
  return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater{});
}

int step_on_scale(int value, int count) { return value * std::min(count, most_scale_steps) / count; }

/// The opening step is group 0, and the others follow in order.
std::vector<int> groups_on_scale(int count, int opening) {
  const int first = step_on_scale(opening, count);
  std::vector<int> groups(count);
  for (int value = 0; value < count; ++value) {
    const int step = step_on_scale(value, count);
    if (step != first) groups[value] = step < first ? step + 1 : step;
  }
  return groups;
}

/// In the order in which they were first bid, and then one for all the rest.
std::vector<int> groups_by_bids(int count, const std::vector<int>& bid_values) {
  std::vector<int> groups(count, -1);
  int next = 0;
  for (const int value : bid_values) {
    if (groups[value] < 0) groups[value] = next++;
  }
  std::ranges::replace(groups, -1, next);
  return groups;
}

/// Of an issue's unknowns but the opening one.
struct ShortfallPrior {
  Eigen::VectorXd mean;
  Eigen::MatrixXd precision;
};

ShortfallPrior prior_without_order(const Eigen::VectorXd& sharing) {
  // The inverse of a diagonal plus a constant, by Sherman and Morrison.
  const Eigen::VectorXd own = sharing / (value_spread * value_spread);
  ShortfallPrior prior{Eigen::VectorXd::Constant(own.size(), usual_shortfall), own.asDiagonal()};
  prior.precision -= own * own.transpose() / (1 / (issue_spread * issue_spread) + own.sum());
  return prior;
}

/// Halfway to the farthest step, a value has the usual shortfall.
ShortfallPrior prior_on_scale(int others, int opening) {
  Eigen::VectorXd away(others);
  for (int i = 0; i < others; ++i) away[i] = i < opening ? opening - i : i + 1 - opening;
  away /= away.maxCoeff();
  const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(others, others);
  Eigen::MatrixXd covariance = step_spread * step_spread * identity;
  for (int i = 0; i < others; ++i) {
    for (int j = 0; j < others; ++j) {
      covariance(i, j) += 4 * issue_spread * issue_spread * away[i] * away[j];
      if ((i < opening) == (j < opening))
        covariance(i, j) += bend_spread * bend_spread * std::min(away[i], away[j]);
    }
  }
  return {2 * usual_shortfall * away, covariance.llt().solve(identity)};
}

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
    const std::vector<std::string>& values = domain.issues()[issue].values;
    std::vector<int> bid_values(bids.size());
    for (std::size_t bid = 0; bid < bids.size(); ++bid) bid_values[bid] = domain.value_of(bids[bid], issue);
    const bool ordered = is_numeric_scale(values);
    const int count = static_cast<int>(values.size());
    std::vector<int>& of_value = unknown_of_.emplace_back(ordered ? groups_on_scale(count, bid_values[0])
                                                                  : groups_by_bids(count, bid_values));
    opening_steps_.push_back(ordered ? std::optional(step_on_scale(bid_values[0], count)) : std::nullopt);

    sharing.resize(sharing.size() + std::ranges::max(of_value) + 1);
    for (int& unknown : of_value) {
      unknown += starts_.back();
      ++sharing[unknown];
    }
    for (int bid = 0; bid < chosen_.rows(); ++bid) chosen_(bid, issue) = of_value[bid_values[bid]];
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
    const int others = starts_[issue + 1] - opening - 1;
    const std::optional<int> step = opening_steps_[issue];
    ShortfallPrior prior =
        step ? prior_on_scale(others, *step) : prior_without_order(values_.segment(opening + 1, others));
    if (!importance.empty()) prior.mean *= importance[issue];
    precision_.block(opening + 1, opening + 1, others, others) = prior.precision;
    pull_.segment(opening + 1, others) = prior.precision * prior.mean;
    offset_ += prior.mean.dot(pull_.segment(opening + 1, others)) / 2;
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
