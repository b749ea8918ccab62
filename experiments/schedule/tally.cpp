#include "experiments/schedule/tally.hpp"

#include <algorithm>
#include <set>

namespace ctlab {

namespace {

struct SlotTally {
  int rounds = 0;
  int proposals = 0;
  std::set<int> partners;
  std::set<int> games;
};

void tally_conditions(const Schedule& schedule, const Group& group, std::vector<ConditionTally>& conditions) {
  std::map<int, ConditionTally> own;
  for (const Period& period : group.periods) {
    ++(period.practice ? own[period.condition].practice_periods : own[period.condition].periods);
    if (period.practice) continue;
    conditions[period.condition].rounds += static_cast<int>(period.pairs.size());
    for (const Pairing& pair : period.pairs) ++conditions[period.condition].rounds_by_game[pair.game];
  }
  for (const auto& [condition, played] : own) {
    ConditionTally& tally = conditions[condition];
    ++tally.groups;
    tally.seats += static_cast<int>(group.slots.size());
    for (const int slot : group.slots) {
      const Slot& place = schedule.slots[slot];
      if (place.label.empty())
        ++(place.agent.empty() ? tally.simulated_seats : tally.agent_seats[place.agent]);
    }
    tally.periods = std::max(tally.periods, played.periods);
    tally.practice_periods = std::max(tally.practice_periods, played.practice_periods);
  }
}

std::map<int, SlotTally> tally_members(const Group& group) {
  std::map<int, SlotTally> members;
  for (const int slot : group.slots) members[slot] = {};
  for (const Period& period : group.periods) {
    if (period.practice) continue;
    for (const Pairing& pair : period.pairs) {
      ++members[pair.slots.proposer].proposals;
      for (const Side side : both_sides) {
        SlotTally& member = members[pair.slots[side]];
        ++member.rounds;
        member.partners.insert(pair.slots[other(side)]);
        member.games.insert(pair.game);
      }
    }
  }
  return members;
}

}  // namespace

ScheduleTally tally_of(const Schedule& schedule, const Study& study) {
  ScheduleTally tally{.conditions = std::vector<ConditionTally>(study.conditions.size())};
  bool strangers = true;
  bool partners = true;
  bool fixed = true;
  std::set<int> sizes;
  for (const Group& group : schedule.groups) {
    tally_conditions(schedule, group, tally.conditions);
    sizes.insert(static_cast<int>(group.slots.size()));
    std::set<int> rounds;
    for (const auto& [slot, member] : tally_members(group)) {
      strangers = strangers && std::ssize(member.partners) == member.rounds;
      partners = partners && member.partners.size() <= 1;
      fixed = fixed && (member.proposals == 0 || member.proposals == member.rounds);
      tally.game_seen_twice = tally.game_seen_twice || std::ssize(member.games) < member.rounds;
      rounds.insert(member.rounds);
    }
    tally.bye_gap = std::max(tally.bye_gap, *rounds.rbegin() - *rounds.begin());
    tally.matching.byes =
        tally.matching.byes || *rounds.begin() < std::ranges::count(group.periods, false, &Period::practice);
  }
  if (!strangers) tally.matching.rule = partners ? Matching::Rule::partner : Matching::Rule::random_stranger;
  tally.matching.roles = fixed ? Matching::Roles::fixed : Matching::Roles::balanced;
  tally.matching.group_size = sizes.size() == 1 ? *sizes.begin() : 0;
  return tally;
}

}  // namespace ctlab
