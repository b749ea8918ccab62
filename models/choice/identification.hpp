// Whether the data determine finite weights, decided before fitting.
#pragma once

#include "models/choice/choices.hpp"
#include "models/choice/newton.hpp"

namespace ctlab {

/// The part of some choices that can be fitted.
struct Identified {
  /// `set_weights` is empty or has one for each set.
  explicit Identified(const Choices& all, std::span<const double> all_set_weights = {});

  /// The sets that count, with the features that no earlier ones add up to. If `kept` is empty, nothing can
  /// be fitted.
  Choices choices;
  std::vector<double> set_weights;
  int full_width = 0;
  std::vector<int> kept;              ///< Each of those features' places among all.
  std::vector<std::string> warnings;  ///< Why each of the others is left out.
  Slope at_zero;                      ///< The log-likelihood at zero weights.
  Eigen::VectorXd variances;          ///< Each feature's mean variance within sets.

  /// For `Slope::penalise`.
  [[nodiscard]] Eigen::VectorXd penalty(double ridge) const;
  /// Weights for all features, with zero for those left out.
  [[nodiscard]] std::vector<double> widen(const Eigen::VectorXd& weights) const;
  /// A warning that names weights under which no alternative beats the chosen one, if there are any. The
  /// likelihood then rises without end along them (Albert and Anderson 1984).
  [[nodiscard]] std::optional<std::string> separation() const;
};

/// What a reader of penalised weights must know.
[[nodiscard]] std::string ridge_warning(double ridge);

}  // namespace ctlab
