#include "models/choice/mixture_search.hpp"

#include <algorithm>
#include <array>

#include "game/random.hpp"
#include "models/choice/likelihood.hpp"

namespace ctlab {

namespace {

/// EM sorts the subjects into types in a few steps, and then slows to a crawl.
constexpr int em_steps = 5;

}  // namespace

MixtureSearch::MixtureSearch(const Identified& data, const MixtureOptions& options,
                             const std::vector<double>& pooled)
    : likelihood(data.choices, options.types), data_(data), options_(options) {
  const Eigen::VectorXd of_type = data.penalty(options.ridge);
  pooled_ =
      evaluate_logit(data.choices, Eigen::Map<const Eigen::VectorXd>(pooled.data(), data.choices.width()));
  pooled_.information.diagonal() += of_type;
  penalty_ = Eigen::VectorXd::Zero(likelihood.parameters());
  metric_ = Eigen::VectorXd::Ones(likelihood.parameters());
  for (int i = 0; i < likelihood.first_odds(); ++i) {
    penalty_[i] = of_type[i % likelihood.width()];
    metric_[i] = data.variances[i % likelihood.width()];
  }
}

MixtureRun MixtureSearch::run(int start) const {
  const SlopeFunction objective = [this](const Eigen::VectorXd& point) {
    Slope slope = likelihood.at(point);
    slope.penalise(penalty_);
    return slope;
  };
  MixtureRun result{.at = objective(starting_point(start))};
  for (; result.iterations < std::min(em_steps, options_.max_iterations); ++result.iterations) {
    if (!search_line(objective, em_step(result.at), result.at)) break;
  }
  result.at_rest =
      climb(objective, {options_.max_iterations, options_.tolerance, metric_}, result.at, result.iterations);
  return result;
}

double MixtureSearch::distance(const Eigen::VectorXd& point, int first, int second) const {
  const int width = likelihood.width();
  const Eigen::VectorXd gap = point.segment(first * width, width) - point.segment(second * width, width);
  return gap.dot(pooled_.information.lazyProduct(gap));
}

// Each type starts a Newton step from the pooled fit toward some random subjects: one, which finds rare
// types, or three, or an equal part of all.
Eigen::VectorXd MixtureSearch::starting_point(int start) const {
  const int part = likelihood.subjects() / likelihood.types();
  const int members = std::min(part, std::array{1, 3, part}[start % 3]);
  const std::vector<int> order =
      Random(derive(options_.seed, "mixture start", start)).permutation(likelihood.subjects());
  Eigen::VectorXd point = Eigen::VectorXd::Zero(likelihood.parameters());
  for (int type = 0; type < likelihood.types(); ++type) {
    Choices group(data_.choices.features());
    for (int i = 0; i < members; ++i) {
      for (const int set : likelihood.sets_of(order[type * members + i])) group.add(data_.choices.set(set));
    }
    const Slope slope = evaluate_logit(group, pooled_.point);
    auto weights = point.segment(type * likelihood.width(), likelihood.width());
    weights = pooled_.point;
    // An average subject's information keeps the step finite.
    if (const auto inverse =
            inverse_if_positive(slope.information + pooled_.information / likelihood.subjects())) {
      weights += inverse->lazyProduct(slope.gradient);
    }
  }
  return point;
}

// EM with one Newton step as each type's maximisation (Lange 1995). The shares become the mean posteriors.
Eigen::VectorXd MixtureSearch::em_step(const Slope& at) const {
  const int width = likelihood.width();
  const int free = likelihood.types() - 1;
  Eigen::VectorXd step = Eigen::VectorXd::Zero(likelihood.parameters());
  for (int first = 0; first < likelihood.first_odds(); first += width) {
    Eigen::MatrixXd information = at.information.block(first, first, width, width);
    information.diagonal() += 1e-3 * data_.variances;
    if (const auto inverse = inverse_if_positive(information)) {
      step.segment(first, width) = inverse->lazyProduct(at.gradient.segment(first, width));
    }
  }
  const Eigen::VectorXd shares = likelihood.shares(at.point);
  const auto log_growth = [&](int type, double gained) {
    return std::log(std::max(1e-3, 1 + gained / (likelihood.subjects() * shares[type])));
  };
  const double of_last = log_growth(free, -at.gradient.tail(free).sum());
  for (int type = 0; type < free; ++type) {
    const int place = likelihood.first_odds() + type;
    step[place] = log_growth(type, at.gradient[place]) - of_last;
  }
  return step;
}

}  // namespace ctlab
