// What a schedule amounts to, found by counting, for one that was written rather than drawn.
#pragma once

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

struct ConditionTally {
  int groups = 0;
  int seats = 0;
  int simulated_seats = 0;
  std::map<std::string, int> agent_seats;
  int periods = 0;  ///< The most paid ones that a group plays in it.
  int practice_periods = 0;
  int rounds = 0;                     ///< Paid.
  std::map<int, int> rounds_by_game;  ///< Paid.
};

/// All but the practice periods' count is about the paid periods.
struct ScheduleTally {
  std::vector<ConditionTally> conditions;
  Matching matching;  ///< The rule that comes nearest; random strangers if some meet again.
  bool game_seen_twice = false;
  int bye_gap = 0;  ///< The most by which two members of a group differ in byes.
};

[[nodiscard]] ScheduleTally tally_of(const Schedule& schedule, const Study& study);

}  // namespace ctlab
