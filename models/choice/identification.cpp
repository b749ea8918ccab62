#include "models/choice/identification.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <Eigen/QR>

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

}  // namespace

Rank find_rank(const std::vector<std::string>& features, const Eigen::MatrixXd& information) {
  Rank rank;
  for (int feature = 0; feature < std::ssize(features); ++feature) {
    const double variance = information(feature, feature);
    if (variance == 0) {
      rank.warnings.push_back(
          fmt::format("\"{}\" is the same for all alternatives of every set, so it has no weight; it needs "
                      "an interaction "
                      "with a feature that varies",
                      features[feature]));
      continue;
    }
    const Eigen::MatrixXd among_kept = information(rank.kept, rank.kept);
    const Eigen::VectorXd with_kept = information(rank.kept, feature);
    const Eigen::VectorXd mix = among_kept.llt().solve(with_kept);
    if (variance - mix.dot(with_kept) > least_new_variance * variance) {
      rank.kept.push_back(feature);
      continue;
    }
    std::string sum;
    for (int i = 0; i < mix.size(); ++i) {
      if (mix[i] * mix[i] * among_kept(i, i) < least_new_variance * variance) continue;
      if (!sum.empty()) sum += mix[i] < 0 ? " - " : " + ";
      sum += fmt::format("{:.6g} * {}", sum.empty() ? mix[i] : std::abs(mix[i]), features[rank.kept[i]]);
    }
    rank.warnings.push_back(fmt::format(
        "within every set, {0} = {1}; \"{0}\" is left out, and the other weights there include its effect",
        features[feature], sum));
  }
  return rank;
}

// By Stiemke's lemma a finite maximum exists just when some strictly positive mix of the differences is zero,
// that is, when minus their mean lies in their cone. If it does not, what is left after projecting it on the
// cone makes an angle of at least 90 degrees with every difference: a separating direction.
std::optional<Eigen::VectorXd> find_separation(const Choices& choices, const std::vector<int>& kept) {
  const auto differences = difference_matrix(choices);
  const auto rows = static_cast<double>(differences.cols());
  Eigen::VectorXd scale = Eigen::VectorXd::Zero(choices.width());
  for (const int feature : kept) scale[feature] = std::sqrt(rows) / differences.row(feature).norm();
  const Eigen::VectorXd target = -differences.rowwise().sum().cwiseProduct(scale) / rows;

  std::vector<Eigen::VectorXd> active;
  std::vector<double> amounts;
  Eigen::VectorXd left = target;
  for (double before = INFINITY; left.norm() > cone_tolerance && left.norm() < before;) {
    before = left.norm();
    const Eigen::VectorXd direction = left.cwiseProduct(scale) / before;
    Eigen::Index worst = 0;
    double gain = 0;
    for (Eigen::Index row = 0; row < differences.cols(); ++row) {
      if (const double here = differences.col(row).dot(direction); here > gain) {
        gain = here;
        worst = row;
      }
    }
    const Eigen::VectorXd ray = differences.col(worst).cwiseProduct(scale);
    if (gain <= cone_tolerance * ray.norm()) return direction(kept);
    active.push_back(ray);
    amounts.push_back(0);
    left = project_on_cone(active, amounts, target);
  }
  return std::nullopt;
}

}  // namespace ctlab
