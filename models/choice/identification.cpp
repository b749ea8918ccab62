#include "models/choice/identification.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <Eigen/QR>
#include <numeric>
#include <stdexcept>

#include "models/choice/likelihood.hpp"

namespace ctlab {

namespace {

/// The share of a feature's variance that the earlier features must leave unexplained.
constexpr double least_new_variance = 1e-11;
/// Lengths and cosines below this are rounding.
constexpr double cone_tolerance = 1e-9;

/// Lawson and Hanson's inner loop: moves `amounts` toward the least-squares mix of the `active` rays, and
/// drops each ray whose amount would turn negative. Returns what is left of `target`.
Eigen::VectorXd project_on_cone(std::vector<Eigen::VectorXd>& active, std::vector<double>& amounts,
                                const Eigen::VectorXd& target) {
  while (!active.empty()) {
    const int count = static_cast<int>(active.size());
    Eigen::MatrixXd rays(target.size(), count);
    for (int i = 0; i < count; ++i) rays.col(i) = active[i];
    const Eigen::VectorXd best = rays.householderQr().solve(target);
    double step = 1;
    int blocking = -1;
    for (int i = 0; i < count; ++i) {
      if (best[i] < 0 && amounts[i] / (amounts[i] - best[i]) < step) {
        step = amounts[i] / (amounts[i] - best[i]);
        blocking = i;
      }
    }
    for (int i = 0; i < count; ++i) amounts[i] += step * (best[i] - amounts[i]);
    if (blocking < 0) return target - rays * best;
    active.erase(active.begin() + blocking);
    amounts.erase(amounts.begin() + blocking);
  }
  return target;
}

std::vector<int> independent_features(const std::vector<std::string>& features,
                                      const Eigen::MatrixXd& information,
                                      std::vector<std::string>& warnings) {
  std::vector<int> kept;
  for (int feature = 0; feature < std::ssize(features); ++feature) {
    const double variance = information(feature, feature);
    if (variance == 0) {
      warnings.push_back(
          fmt::format("\"{}\" is the same for all alternatives of every set, so it has no weight; it needs "
                      "an interaction with a feature that varies",
                      features[feature]));
      continue;
    }
    const Eigen::MatrixXd among_kept = information(kept, kept);
    const Eigen::VectorXd with_kept = information(kept, feature);
    const Eigen::VectorXd mix = among_kept.llt().solve(with_kept);
    if (variance - mix.dot(with_kept) > least_new_variance * variance) {
      kept.push_back(feature);
      continue;
    }
    std::string sum;
    for (int i = 0; i < mix.size(); ++i) {
      if (mix[i] * mix[i] * among_kept(i, i) < least_new_variance * variance) continue;
      if (!sum.empty()) sum += mix[i] < 0 ? " - " : " + ";
      sum += fmt::format("{:.6g} * {}", sum.empty() ? mix[i] : std::abs(mix[i]), features[kept[i]]);
    }
    warnings.push_back(fmt::format(
        "within every set, {0} = {1}; \"{0}\" is left out, and the other weights there include its effect",
        features[feature], sum));
  }
  return kept;
}

/// The row that beats its set's chosen alternative by most under `weights`, or zeros if none does.
Eigen::VectorXd worst_row(const Choices& choices, const Eigen::VectorXd& weights) {
  LogitKernel kernel(choices.width());
  Eigen::VectorXd worst = Eigen::VectorXd::Zero(choices.width());
  double most = 0;
  for (int number = 0; number < choices.sets(); ++number) {
    const ChoiceSet& set = choices.set(number);
    prefetch_set(choices, number + 1);
    if (set.rows == 0) continue;
    const auto utilities = kernel.utilities(set, weights.data());
    if (utilities.maxCoeff() <= most) continue;
    Eigen::Index row = 0;
    most = utilities.maxCoeff(&row);
    for (int i = 0; i < choices.width(); ++i) worst[i] = set.column(i)[row];
  }
  return worst;
}

// By Stiemke's lemma a finite maximum exists just when some strictly positive mix of the differences is zero,
// that is, when minus any one such mix lies in their cone. If it does not, what is left after projecting it
// on the cone makes an angle of at least 90 degrees with every difference: a separating direction.
std::optional<Eigen::VectorXd> separating_direction(const Identified& data) {
  const Eigen::VectorXd scale = data.variances.cwiseSqrt().cwiseInverse();
  const double sets = data.at_zero.information(0, 0) / data.variances[0];
  const Eigen::VectorXd target = data.at_zero.gradient.cwiseProduct(scale) / sets;

  std::vector<Eigen::VectorXd> active;
  std::vector<double> amounts;
  Eigen::VectorXd left = target;
  for (double before = INFINITY; left.norm() > cone_tolerance && left.norm() < before;) {
    before = left.norm();
    const Eigen::VectorXd direction = left.cwiseProduct(scale) / before;
    const Eigen::VectorXd ray = worst_row(data.choices, direction).cwiseProduct(scale);
    if (ray.dot(left) / before <= cone_tolerance * ray.norm()) return direction;
    active.push_back(ray);
    amounts.push_back(0);
    left = project_on_cone(active, amounts, target);
  }
  return std::nullopt;
}

}  // namespace

Identified::Identified(const Choices& all, std::span<const double> all_set_weights)
    : choices(all.features()), full_width(all.width()) {
  if (!all_set_weights.empty() && std::ssize(all_set_weights) != all.sets()) {
    throw std::invalid_argument("set weights must be one for each set");
  }
  for (int set = 0; set < all.sets(); ++set) {
    const double times = all_set_weights.empty() ? 1 : all_set_weights[set];
    if (!std::isfinite(times) || times < 0) throw std::invalid_argument("set weights must be zero or more");
    if (times == 0) continue;
    choices.add(all.set(set));
    set_weights.push_back(times);
  }
  if (choices.sets() == 0) {
    warnings.emplace_back("there are no choices to fit");
    return;
  }
  at_zero = evaluate_logit(choices, Eigen::VectorXd::Zero(full_width), set_weights);
  if (!at_zero.information.allFinite()) {
    warnings.emplace_back("a feature is too large to be squared; give it in larger units");
    return;
  }
  kept = independent_features(all.features(), at_zero.information, warnings);
  if (kept.empty()) return;
  if (std::ssize(kept) < full_width) {
    choices = choices.with_features(kept);
    at_zero = evaluate_logit(choices, Eigen::VectorXd::Zero(choices.width()), set_weights);
  }
  variances = at_zero.information.diagonal() / std::accumulate(set_weights.begin(), set_weights.end(), 0.0);
}

Eigen::VectorXd Identified::penalty(double ridge) const {
  if (!std::isfinite(ridge) || ridge < 0)
    throw std::invalid_argument("the ridge penalty must be zero or more");
  return ridge * variances;
}

std::vector<double> Identified::widen(const Eigen::VectorXd& weights) const {
  std::vector<double> wide(full_width);
  for (int i = 0; i < weights.size(); ++i) wide[kept[i]] = weights[i];
  return wide;
}

std::optional<std::string> Identified::separation() const {
  const auto direction = separating_direction(*this);
  if (!direction) return std::nullopt;
  const double largest = direction->cwiseAbs().maxCoeff();
  std::vector<std::string> terms;
  for (int i = 0; i < direction->size(); ++i) {
    if (std::abs((*direction)[i]) * std::sqrt(variances[i]) < cone_tolerance) continue;
    terms.push_back(fmt::format("{} {:+.3g}", choices.features()[i], (*direction)[i] / largest));
  }
  return fmt::format(
      "no finite estimate exists: under the weights ({}) no alternative ever beats the chosen one, so larger "
      "weights always fit better; a ridge penalty gives finite weights",
      fmt::join(terms, ", "));
}

std::string ridge_warning(double ridge) {
  return fmt::format(
      "a ridge penalty of {:g} pulls the weights toward zero, and their standard errors do not count that "
      "bias",
      ridge);
}

}  // namespace ctlab
