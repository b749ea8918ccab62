// The delegate's decision process in numbers. Outcomes go by their places in a shortlist, and no deal is
// first.
#pragma once

#include <Eigen/Core>

#include "models/preferences/preference_belief.hpp"

namespace ctlab {

/// What may come of each offer.
struct Openings {
  /// The chance that an outcome is accepted; a column for each offer still to make, and the present one
  /// first.
  Eigen::ArrayXXd chances;
  std::optional<int> standing;
  double chance_of_last_word =
      0;                ///< That the standing offer can still be had when all of these have failed.
  double patience = 1;  ///< The share of a gain over no deal that is left one column later.
};

struct Plan {
  double after_refusal = 0;  ///< The expected utility if the present offer fails.
  double offering = 0;       ///< That of the best offer now.
  double value = 0;          ///< That of the best act, which may be to accept.
};

/// By backward induction.
[[nodiscard]] Plan plan_for(const Openings& openings, const Eigen::ArrayXd& utilities);

/// The ordinal utility of an outcome is the share of all those in a joint belief to which it is preferred.
class OrdinalUtilities {
 public:
  /// Of the first `count`. The rest only serve as a yardstick.
  OrdinalUtilities(JointBelief belief, int count);

  [[nodiscard]] const Eigen::ArrayXd& expected() const { return expected_; }
  [[nodiscard]] double chance_of_answer(int better, int worse) const {
    return belief_.chance_of_answer(better, worse);
  }
  /// What is expected after that answer, to first order.
  [[nodiscard]] Eigen::ArrayXd given(int better, int worse) const;

 private:
  JointBelief belief_;
  Eigen::ArrayXd expected_;
  Eigen::ArrayXXd covariances_;  ///< Of each utility with each worth.
};

/// The expected rise in the value of the best act, if the owner compares two outcomes.
[[nodiscard]] double worth_of_asking(const Openings& openings, const OrdinalUtilities& utilities, int first,
                                     int second, double value_now);

}  // namespace ctlab
