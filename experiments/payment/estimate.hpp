// What a session will cost, before anybody is invited.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

/// For one person who stays to the end of a session to which all come as planned, without adjustments.
struct PayEstimate {
  static constexpr int max_rehearsed_rounds = 20'000;

  int people = 0;
  /// With the lowest score that any exchange of any paid game gives either role, in every period.
  Money least = 0;
  Money greatest = 0;  ///< Likewise, with the highest.
  std::optional<Money>
      mean;          ///< Of simulated participants; none if a session has too many rounds to rehearse.
  int sessions = 0;  ///< Rehearsed for the mean, with seeds derived from the study's.
};

/// None if the study pays nothing, or seats no people.
[[nodiscard]] std::optional<PayEstimate> estimate_pay(const Study& study);

}  // namespace ctlab
