#include "experiments/content/group_pattern.hpp"

#include <algorithm>
#include <unordered_map>

namespace ctlab {

namespace {

/// By slot, whom it meets in the periods that `counts` accepts, in ascending order.
std::unordered_map<int, std::vector<int>> partners_by_slot(const Group& group, const auto& counts) {
  std::unordered_map<int, std::vector<int>> met;
  for (const Period& period : group.periods) {
    if (!counts(period)) continue;
    for (const Pairing& pair : period.pairs) {
      met[pair.slots.proposer].push_back(pair.slots.responder);
      met[pair.slots.responder].push_back(pair.slots.proposer);
    }
  }
  for (auto& entry : met) std::ranges::sort(entry.second);
  return met;
}

}  // namespace

Meeting meeting_in(const Group& group, int condition, bool practice) {
  const auto counts = [&](const Period& period) { return practice || !period.practice; };
  const auto in_part = [&](const Period& period) { return counts(period) && period.condition == condition; };
  const auto repeats = [](const auto& met) {
    return std::ranges::adjacent_find(met.second) != met.second.end();
  };
  const auto only_one = [](const auto& met) { return met.second.front() == met.second.back(); };

  const auto in_all = partners_by_slot(group, counts);
  if (std::ranges::none_of(in_all, repeats)) return Meeting::strangers;
  if (std::ranges::all_of(in_all, only_one)) return Meeting::partner;
  const auto here = partners_by_slot(group, in_part);
  return std::ranges::any_of(here, repeats) && std::ranges::all_of(here, only_one) ? Meeting::partner_in_part
                                                                                   : Meeting::repeats;
}

RolePattern roles_in(const Group& group) {
  std::unordered_map<int, BySide<int>> rounds;
  for (const Period& period : group.periods) {
    if (period.practice) continue;
    for (const Pairing& pair : period.pairs) {
      for (const Side side : both_sides) ++rounds[pair.slots[side]][side];
    }
  }
  bool changes = false;
  int widest_gap = 0;
  for (const auto& [slot, count] : rounds) {
    changes = changes || (count.proposer > 0 && count.responder > 0);
    widest_gap = std::max(widest_gap, std::abs(count.proposer - count.responder));
  }
  if (!changes) return RolePattern::fixed;
  if (widest_gap == 0) return RolePattern::balanced;
  return widest_gap == 1 ? RolePattern::nearly_balanced : RolePattern::varied;
}

bool has_byes(const Group& group) {
  return std::ranges::any_of(group.periods, [&](const Period& period) {
    return !period.practice && 2 * period.pairs.size() < group.slots.size();
  });
}

}  // namespace ctlab
