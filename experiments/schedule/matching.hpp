// Who meets whom within one group. Members are numbered from 0.
#pragma once

#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

/// The pairs of each period.
using Meetings = std::vector<std::vector<BySide<int>>>;

struct GroupMeetings {
  Meetings paid;
  Meetings practice;
};

/// How many periods can pass before somebody must meet somebody again.
[[nodiscard]] int stranger_periods(Matching::Roles roles, int members);

/// A member's number says nothing of their role or partners. Perfect strangers who have met everybody begin
/// again. An odd group, which needs strangers and balanced roles, takes turns to sit out.
[[nodiscard]] GroupMeetings draw_meetings(const Matching& matching, int members, int paid_periods,
                                          int practice_periods, Seed seed,
                                          AgentRole agent_role = AgentRole::any);

}  // namespace ctlab
