// The conditional logit's log-likelihood and its derivatives (McFadden 1974).
#pragma once

#include "models/choice/newton.hpp"
#include "models/choice/softmax.hpp"

namespace ctlab {

/// Works on one set at a time, in scratch space of its own. `weights` has one for each feature.
class LogitKernel {
 public:
  explicit LogitKernel(int width) : width_(width), softmax_(width) {}

  /// Each row's utility less the chosen alternative's, until the next call.
  Eigen::Map<Eigen::ArrayXd> utilities(const ChoiceSet& set, const double* weights);

  /// Returns the log of the chosen alternative's probability, adds its gradient to `score`, and adds `times`
  /// its information to the lower triangle of `information`.
  double accumulate(const ChoiceSet& set, const double* weights, double times, double* score,
                    Eigen::MatrixXd& information);

 private:
  double accumulate_pair(const ChoiceSet& set, const double* weights, double times, double* score,
                         Eigen::MatrixXd& information) const;

  int width_;
  Softmax softmax_;
  std::vector<double> utilities_;
};

/// Starts to load a set's rows, if there is such a set. Waiting for memory is otherwise a third of a large
/// fit.
[[gnu::always_inline]] inline void prefetch_set(const Choices& choices, int number) {
  if (number >= choices.sets()) return;
  const ChoiceSet& set = choices.set(number);
  const std::ptrdiff_t values = std::min<std::ptrdiff_t>(set.column(choices.width()) - set.counts(), 1024);
  for (std::ptrdiff_t i = 0; i < values; i += 8) __builtin_prefetch(set.counts() + i);
}

/// Copies the lower triangle to the upper.
void mirror_lower(Eigen::MatrixXd& matrix);

/// The scores are by set, each counted once whatever its weight.
[[nodiscard]] Slope evaluate_logit(const Choices& choices, const Eigen::VectorXd& weights,
                                   std::span<const double> set_weights = {});

}  // namespace ctlab
