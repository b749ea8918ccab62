// The conditional logit's log-likelihood and its derivatives (McFadden 1974).
#pragma once

#include "models/choice/choices.hpp"
#include "models/choice/newton.hpp"

namespace ctlab {

/// Works on one set at a time, in scratch space of its own. `weights` has one for each feature.
class LogitKernel {
 public:
  explicit LogitKernel(int width) : width_(width) {}

  /// Each row's utility less the chosen alternative's, until the next call.
  Eigen::Map<Eigen::ArrayXd> utilities(const ChoiceSet& set, const double* weights);

  double log_probability(const ChoiceSet& set, const double* weights);

  /// Returns the same, adds its gradient to `score`, and adds `times` its information to the lower triangle
  /// of `information`.
  double accumulate(const ChoiceSet& set, const double* weights, double times, double* score,
                    Eigen::MatrixXd& information);

 private:
  double accumulate_pair(const ChoiceSet& set, const double* weights, double times, double* score,
                         Eigen::MatrixXd& information) const;
  Eigen::Map<Eigen::ArrayXd> scratch(int column, int rows) {
    return {scratch_.data() + column * stride_, rows};
  }

  int width_;
  std::ptrdiff_t stride_ = 0;
  std::vector<double> scratch_;
  std::vector<double> means_;
  /// After `log_probability`, scratch column 0 has the rows' odds, and these complete them.
  double chosen_odds_ = 0;
  double total_odds_ = 0;
};

/// Copies the lower triangle to the upper.
void mirror_lower(Eigen::MatrixXd& matrix);

/// The scores are by set, each counted once whatever its weight.
[[nodiscard]] Slope evaluate_logit(const Choices& choices, const Eigen::VectorXd& weights,
                                   std::span<const double> set_weights = {});

}  // namespace ctlab
