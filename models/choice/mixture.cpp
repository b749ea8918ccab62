#include "models/choice/mixture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>

#include "models/choice/mixture_search.hpp"
#include "models/choice/standard_errors.hpp"
#include "models/parallel.hpp"

namespace ctlab {

namespace {

/// Log-likelihoods this close belong to the same maximum.
constexpr double same_maximum = 1e-6;
/// A type with fewer expected members is empty.
constexpr double fewest_members = 0.01;
/// A subject with a lower posterior no longer holds a type's weights back.
constexpr double least_membership = 1e-6;
/// Two types are one if their weights are closer, as a squared distance in pooled standard errors.
constexpr double least_type_distance = 1e-3;

std::optional<std::string> find_spare_type(const MixtureSearch& search, const Eigen::VectorXd& point) {
  const int types = search.likelihood.types();
  if (search.likelihood.shares(point).minCoeff() * search.likelihood.subjects() < fewest_members) {
    return fmt::format("one of the {} types is empty; fit fewer types", types);
  }
  for (int first = 0; first < types; ++first) {
    for (int second = 0; second < first; ++second) {
      if (search.distance(point, first, second) < least_type_distance) {
        return fmt::format("two of the {} types have the same weights; fit fewer types", types);
      }
    }
  }
  return std::nullopt;
}

/// Weights that grow without end shed every subject who ever chose against them, and the rest are separated.
std::optional<std::string> find_separated_type(const Identified& data, const SubjectIndex& subjects,
                                               const Eigen::MatrixXd& posteriors) {
  for (int type = 0; type < posteriors.rows(); ++type) {
    std::vector<double> is_member(data.choices.sets());
    for (int set = 0; set < data.choices.sets(); ++set) {
      is_member[set] = posteriors(type, subjects.of_set[set]) > least_membership ? 1 : 0;
    }
    const Identified members(data.choices, is_member);
    if (const auto separation = members.kept.empty() ? std::nullopt : members.separation()) {
      return fmt::format("for a type with {:.1f} of the {} subjects, {}", posteriors.row(type).sum(),
                         subjects.size(), *separation);
    }
  }
  return std::nullopt;
}

MixtureType describe_type(const Identified& data, const MixtureLikelihood& likelihood,
                          const Eigen::VectorXd& point, const Sandwiches& errors, int type) {
  const Eigen::VectorXd shares = likelihood.shares(point);
  Eigen::VectorXd share_gradient = Eigen::VectorXd::Zero(likelihood.parameters());
  for (int i = 0; i + 1 < likelihood.types(); ++i) {
    share_gradient[likelihood.first_odds() + i] = shares[type] * ((i == type ? 1 : 0) - shares[i]);
  }
  const auto share_se = [&](const Eigen::MatrixXd& covariance) {
    return std::sqrt(std::max(0.0, share_gradient.dot(covariance.lazyProduct(share_gradient))));
  };
  const int first = type * likelihood.width();
  return {
      .share = shares[type],
      .share_se = share_se(errors.plain),
      .share_se_cluster = errors.cluster.size() > 0 ? std::optional(share_se(errors.cluster)) : std::nullopt,
      .coefficients = errors.coefficients(data, point, first)};
}

/// Gives the best run its status and, if it is a proper maximum, its estimates.
void conclude_mixture(const Identified& data, const MixtureSearch& search, const MixtureRun& best,
                      bool penalised, MixtureSummary& summary) {
  const SubjectIndex subjects(data.choices);
  const Eigen::VectorXd& point = best.at.point;
  Eigen::MatrixXd posteriors;
  const double loglik = search.likelihood.at(point, &posteriors).value;
  if (const auto spare = find_spare_type(search, point)) {
    summary.spare_type = true;
    summary.warnings.push_back(*spare);
    return;
  }
  if (const auto separated = penalised ? std::nullopt : find_separated_type(data, subjects, posteriors)) {
    summary.status = FitStatus::separated;
    summary.warnings.push_back(*separated);
    return;
  }
  if (!best.at_rest) {
    summary.warnings.push_back(fmt::format("no maximum was reached in {} steps", best.iterations));
    return;
  }
  const Eigen::MatrixXd observed = best.at.information - best.at.excess;
  // On a ridge of equally good points, rounding alone can make the information look positive.
  if (!inverse_if_positive(observed - 1e-6 * best.at.information)) {
    summary.warnings.push_back(fmt::format(
        "many mixtures of {} types fit these choices equally well; fit fewer types or features, or give more "
        "choices for each subject",
        search.likelihood.types()));
    return;
  }

  summary.status = FitStatus::converged;
  summary.loglik = loglik;
  summary.bic = -2 * loglik + summary.parameters * std::log(summary.subjects);
  const Sandwiches errors(inverse_if_positive(observed).value(), best.at.scores, best.at.scores);
  const Eigen::VectorXd shares = search.likelihood.shares(point);
  std::vector<int> order(shares.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int a, int b) { return shares[a] > shares[b]; });
  for (const int type : order)
    summary.types.push_back(describe_type(data, search.likelihood, point, errors, type));
  for (int subject = 0; subject < subjects.size(); ++subject) {
    summary.posteriors.push_back({subjects.subjects[subject], {}});
    for (const int type : order) summary.posteriors.back().posterior.push_back(posteriors(type, subject));
  }
}

}  // namespace

std::vector<double> MixtureType::weights() const { return estimates_of(coefficients); }

MixtureSummary fit_mixture(const Choices& choices, const MixtureOptions& options) {
  if (options.types < 1 || options.types > most_mixture_types || options.starts < 1) {
    throw std::invalid_argument(
        fmt::format("a mixture needs 1 to {} types and at least one start", most_mixture_types));
  }
  const Identified data(choices);
  MixtureSummary summary{.warnings = data.warnings,
                         .sets = choices.sets(),
                         .subjects = SubjectIndex(choices).size(),
                         .rank = static_cast<int>(data.kept.size()),
                         .loglik_chance = data.at_zero.value};
  if (data.kept.empty()) return summary;
  summary.parameters = options.types * (summary.rank + 1) - 1;
  if (summary.subjects < options.types) {
    summary.spare_type = true;
    summary.warnings.push_back(fmt::format("{} types need at least as many subjects, and the data have {}",
                                           options.types, summary.subjects));
    return summary;
  }
  const LogitSummary pooled = fit_logit(data.choices, {.ridge = options.ridge});
  summary.warnings.insert(summary.warnings.end(), pooled.warnings.begin(), pooled.warnings.end());
  if (pooled.status != FitStatus::converged) {
    summary.status = pooled.status;
    return summary;
  }

  const MixtureSearch search(data, options, pooled.weights());
  std::vector<MixtureRun> runs(options.starts);
  parallel_for(options.starts, options.threads, [&](int start) { runs[start] = search.run(start); });
  const MixtureRun& best =
      *std::ranges::max_element(runs, {}, [](const MixtureRun& run) { return run.at.value; });
  summary.iterations = best.iterations;
  for (const MixtureRun& run : runs)
    summary.starts_at_best += run.at.value > best.at.value - same_maximum ? 1 : 0;
  conclude_mixture(data, search, best, options.ridge > 0, summary);
  if (summary.status == FitStatus::converged && options.starts > 1 && summary.starts_at_best == 1) {
    summary.warnings.push_back(fmt::format(
        "only one of {} starts reached this maximum, so more starts may find a higher one", options.starts));
  }
  return summary;
}

std::vector<double> log_probabilities(const Choices& choices, const MixtureSummary& fit) {
  if (fit.types.empty()) throw std::invalid_argument("only a mixture that converged can predict");
  const int types = static_cast<int>(fit.types.size());
  std::vector<std::vector<double>> by_type(types);
  Eigen::VectorXd prior(types);
  for (int type = 0; type < types; ++type) {
    by_type[type] = log_probabilities(choices, fit.types[type].weights());
    prior[type] = std::log(fit.types[type].share);
  }
  std::map<int, Eigen::VectorXd> log_posteriors;
  std::vector<double> logs(choices.sets());
  for (int set = 0; set < choices.sets(); ++set) {
    Eigen::VectorXd& belief = log_posteriors.try_emplace(choices.subject(set), prior).first->second;
    for (int type = 0; type < types; ++type) belief[type] += by_type[type][set];
    Eigen::VectorXd shares = belief;
    logs[set] = normalise_logs(shares);
    belief.array() -= logs[set];
  }
  return logs;
}

}  // namespace ctlab
