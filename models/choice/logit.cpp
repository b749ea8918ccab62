#include "models/choice/logit.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <map>

#include "models/choice/identification.hpp"
#include "models/choice/likelihood.hpp"

namespace ctlab {

namespace {

struct NewtonPoint {
  Eigen::VectorXd weights;
  Likelihood likelihood;
};

/// Halves `step` until it gains a part of what it promised (Armijo's rule). False if it never does.
bool search_line(const Choices& choices, const Eigen::VectorXd& step, NewtonPoint& point) {
  const double promised = point.likelihood.gradient.dot(step);
  const double rounding = 1e-12 * std::abs(point.likelihood.loglik);
  for (int halvings = 0; halvings < 50; ++halvings) {
    const double length = std::ldexp(1.0, -halvings);
    NewtonPoint next{.weights = point.weights + length * step};
    next.likelihood = evaluate_logit(choices, next.weights);
    if (next.likelihood.loglik - point.likelihood.loglik >= 0.1 * length * promised - rounding) {
      point = std::move(next);
      return true;
    }
  }
  return false;
}

/// Newton's method over the `kept` features. Returns the inverse information at the maximum.
std::optional<Eigen::MatrixXd> maximise(const Choices& choices, const std::vector<int>& kept,
                                        const LogitOptions& options, NewtonPoint& point, int& iterations) {
  for (;; ++iterations) {
    const Eigen::MatrixXd information = point.likelihood.information(kept, kept);
    const Eigen::LLT<Eigen::MatrixXd> factors(information);
    if (factors.info() != Eigen::Success) return std::nullopt;
    Eigen::MatrixXd inverse =
        factors.solve(Eigen::MatrixXd::Identity(information.rows(), information.cols()));
    const Eigen::VectorXd gradient = point.likelihood.gradient(kept);
    const Eigen::VectorXd kept_step = inverse * gradient;
    if (gradient.dot(kept_step) < options.tolerance) return inverse;
    Eigen::VectorXd step = Eigen::VectorXd::Zero(choices.width());
    step(kept) = kept_step;
    if (iterations == options.max_iterations || !search_line(choices, step, point)) return std::nullopt;
  }
}

/// Numbers the subjects without gaps, and returns each set's.
std::vector<int> subject_of_sets(const Choices& choices, int& subjects) {
  std::map<int, int> numbers;
  std::vector<int> of_set(choices.sets());
  for (int set = 0; set < choices.sets(); ++set) {
    of_set[set] = numbers.try_emplace(choices.subject(set), numbers.size()).first->second;
  }
  subjects = static_cast<int>(numbers.size());
  return of_set;
}

std::string describe_separation(const Choices& choices, const std::vector<int>& kept,
                                const Eigen::VectorXd& direction) {
  const double largest = direction.cwiseAbs().maxCoeff();
  std::vector<std::string> terms;
  for (int i = 0; i < direction.size(); ++i) {
    if (std::abs(direction[i]) < 1e-9 * largest) continue;
    terms.push_back(fmt::format("{} {:+.3g}", choices.features()[kept[i]], direction[i] / largest));
  }
  return fmt::format(
      "no finite estimate exists: under the weights ({}) no alternative ever beats the chosen one, so larger "
      "weights always fit better",
      fmt::join(terms, ", "));
}

}  // namespace

LogitSummary fit_logit(const Choices& choices, const LogitOptions& options) {
  LogitSummary summary{.sets = choices.sets()};
  summary.coefficients.resize(choices.width());
  if (choices.sets() == 0) {
    summary.warnings.emplace_back("there are no choices to fit");
    return summary;
  }
  const std::vector<int> subjects = subject_of_sets(choices, summary.subjects);
  NewtonPoint point{.weights = Eigen::VectorXd::Zero(choices.width())};
  point.likelihood = evaluate_logit(choices, point.weights);
  summary.loglik_chance = point.likelihood.loglik;

  const Rank rank = find_rank(choices.features(), point.likelihood.information);
  summary.rank = static_cast<int>(rank.kept.size());
  summary.warnings = rank.warnings;
  if (rank.kept.empty()) return summary;
  if (const auto direction = find_separation(choices, rank.kept)) {
    summary.status = FitStatus::separated;
    summary.warnings.push_back(describe_separation(choices, rank.kept, *direction));
    return summary;
  }
  const auto inverse = maximise(choices, rank.kept, options, point, summary.iterations);
  if (!inverse) {
    summary.warnings.push_back(fmt::format("no maximum was reached in {} Newton steps", summary.iterations));
    return summary;
  }

  summary.status = FitStatus::converged;
  summary.loglik = point.likelihood.loglik;
  // A sandwich variance is the sum of squares of each set's, or each subject's, pull on the estimate.
  const Eigen::MatrixXd scores = point.likelihood.scores(rank.kept, Eigen::all);
  const Eigen::MatrixXd pull = *inverse * scores;
  Eigen::MatrixXd subject_pull = Eigen::MatrixXd::Zero(summary.rank, summary.subjects);
  for (int set = 0; set < choices.sets(); ++set) subject_pull.col(subjects[set]) += pull.col(set);
  for (int i = 0; i < summary.rank; ++i) {
    Coefficient coefficient{point.weights[rank.kept[i]], std::sqrt((*inverse)(i, i)), pull.row(i).norm()};
    if (summary.subjects > 1) {
      coefficient.se_cluster =
          subject_pull.row(i).norm() * std::sqrt(summary.subjects / (summary.subjects - 1.0));
    }
    summary.coefficients[rank.kept[i]] = coefficient;
  }
  return summary;
}

}  // namespace ctlab
