#include "models/delegate/look_ahead.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ctlab {

namespace {

/// Outcomes whose difference varies less than this are taken to be in a known order.
constexpr double settled_variance = 1e-12;

double bell_height(double z) { return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2; }

}  // namespace

Plan plan_for(const Openings& openings, const Eigen::ArrayXd& utilities) {
  const double no_deal = utilities[0];
  const double in_hand = openings.standing ? std::max(utilities[*openings.standing], no_deal) : no_deal;
  Plan plan{.offering = no_deal + openings.chance_of_last_word * (in_hand - no_deal)};
  for (Eigen::Index column = openings.chances.cols(); column-- > 0;) {
    const double later = no_deal + openings.patience * (plan.offering - no_deal);
    plan.after_refusal = later;
    plan.offering = later + std::max((openings.chances.col(column) * (utilities - later)).maxCoeff(), 0.0);
  }
  plan.value = std::max(plan.offering, in_hand);
  return plan;
}

OrdinalUtilities::OrdinalUtilities(JointBelief belief, int count)
    : belief_(std::move(belief)), expected_(Eigen::ArrayXd::Zero(count)) {
  const int size = belief_.size();
  Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(count, size);
  for (int outcome = 0; outcome < count; ++outcome) {
    for (int rival = 0; rival < size; ++rival) {
      expected_[outcome] += belief_.chance_better(outcome, rival) / size;
      const double variance = belief_.difference_variance(outcome, rival);
      if (variance < settled_variance) continue;
      const double spread = std::sqrt(variance);
      const double slope =
          bell_height((belief_.means[outcome] - belief_.means[rival]) / spread) / spread / size;
      slopes(outcome, outcome) += slope;
      slopes(outcome, rival) -= slope;
    }
  }
  // Stein's lemma: a function's covariance with a Gaussian follows from its expected slopes.
  covariances_ =
      slopes * Eigen::Map<const Eigen::MatrixXd>(belief_.covariances.data(), size, size).leftCols(count);
}

Eigen::ArrayXd OrdinalUtilities::given(int better, int worse) const {
  const double spread = std::sqrt(belief_.difference_variance(better, worse) + belief_.answer_variance);
  const double z = (belief_.means[better] - belief_.means[worse]) / spread;
  const double surprise = bell_height(z) / chance_of_answer(better, worse) / spread;
  return expected_ + surprise * (covariances_.col(better) - covariances_.col(worse));
}

double worth_of_asking(const Openings& openings, const OrdinalUtilities& utilities, int first, int second,
                       double value_now) {
  const double chance = utilities.chance_of_answer(first, second);
  return chance * plan_for(openings, utilities.given(first, second)).value +
         (1 - chance) * plan_for(openings, utilities.given(second, first)).value - value_now;
}

}  // namespace ctlab
