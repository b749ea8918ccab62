// How play changed over the periods, and how long decisions took.
#pragma once

#include "analysis/inference/estimates.hpp"
#include "analysis/results/measures.hpp"

namespace ctlab {

struct PeriodMean {
  double period = 0;  ///< See Play::period.
  Estimate mean;
};

struct Trend {
  const Measure* measure = nullptr;
  std::vector<PeriodMean> periods;  ///< Ascending; empty if the data have no periods.
  Estimate slope;                   ///< For each period.
};

/// Of both offered benefits, acceptance and equilibrium offers, in that order.
[[nodiscard]] std::vector<Trend> trends_of(const Arm& arm);

/// In seconds.
struct Quartiles {
  double lower = 0;
  double median = 0;
  double upper = 0;
};

/// Each decision of a participant is in one of the four counts.
struct ResponseTimes {
  std::optional<Quartiles> seconds;  ///< Of those timed.
  int timed = 0;
  int interrupted = 0;  ///< The seat was offline for a part of the turn.
  int flagged = 0;      ///< The time is negative, or no number.
  int unrecorded = 0;
};

[[nodiscard]] ResponseTimes response_times_of(const Arm& arm, Side side);

}  // namespace ctlab
