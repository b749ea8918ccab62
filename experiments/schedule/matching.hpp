// Who meets whom within one group. Members are numbered from 0.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

/// The pairs of each period.
using Meetings = std::vector<std::vector<BySide<int>>>;

[[nodiscard]] int group_size(const Matching& matching, const Condition& condition);

/// Why the condition cannot be matched so, with the cure; nothing if it can.
[[nodiscard]] std::optional<std::string> matching_obstacle(const Matching& matching,
                                                           const Condition& condition, int periods);

/// For a matching with no obstacle. A member's number says nothing of their role or partners.
[[nodiscard]] Meetings draw_meetings(const Matching& matching, int members, int periods, Seed seed);

}  // namespace ctlab
