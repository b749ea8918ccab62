#include "experiments/schedule/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/schedule/game_plan.hpp"
#include "experiments/schedule/matching.hpp"
#include "game/error.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// In the order in which they get slots. Sorting first undoes the order of arrival.
std::vector<std::string> draw_lots(std::vector<std::string> labels, int needed, Seed seed) {
  std::sort(labels.begin(), labels.end());
  if (!labels.empty() && labels.front().empty()) throw InputError("a seat has no label");
  if (const auto twice = std::adjacent_find(labels.begin(), labels.end()); twice != labels.end()) {
    throw InputError(fmt::format("two seats are labelled \"{}\"; rename one", *twice));
  }
  if (std::ssize(labels) < needed) {
    throw InputError(fmt::format("the study needs {} participants and has {}; wait for {} more", needed,
                                 labels.size(), needed - std::ssize(labels)));
  }
  Random(seed).shuffle(labels);
  return labels;
}

/// Adds the condition's groups, sharing its simulated seats evenly among them, and takes their labels.
void seat_condition(const Matching& matching, const Condition& condition, std::vector<std::string>& labels,
                    Schedule& schedule) {
  const int members = group_size(matching, condition);
  const int groups = condition.seats / members;
  for (int index = 0; index < groups; ++index) {
    const int simulated = (condition.simulated_seats + index) / groups;
    Group group;
    for (int member = 0; member < members; ++member) {
      group.slots.push_back(static_cast<int>(schedule.slots.size()));
      Slot& slot = schedule.slots.emplace_back(Slot{.group = static_cast<int>(schedule.groups.size())});
      if (member >= members - simulated) continue;
      slot.label = std::move(labels.back());
      labels.pop_back();
    }
    schedule.groups.push_back(std::move(group));
  }
}

void pair_group(const Study& study, int condition, Seed seed, Group& group) {
  const int members = static_cast<int>(group.slots.size());
  for (const auto& pairs : draw_meetings(study.matching, members, study.periods, seed)) {
    Period period{.number = static_cast<int>(group.periods.size()) + 1, .condition = condition};
    for (const BySide<int>& pair : pairs) {
      period.pairs.push_back({.slots = {group.slots[pair.proposer], group.slots[pair.responder]}});
    }
    group.periods.push_back(std::move(period));
  }
}

/// Deals each period's games among all pairs of one condition, whatever their group.
void deal_games(const Study& study, const GamePlan& plan, int pairs, Seed seed, std::span<Group> groups) {
  for (int period = 0; period < study.periods; ++period) {
    std::vector<int> games = plan.games(period, pairs);
    Random(derive(seed, period)).shuffle(games);
    auto next = games.begin();
    for (Group& group : groups) {
      for (Pairing& pair : group.periods[period].pairs) pair.game = *next++;
    }
  }
}

}  // namespace

Schedule make_schedule(const Study& study, std::vector<std::string> labels, Seed session_seed) {
  labels = draw_lots(std::move(labels), study.open_seats(), derive(session_seed, "assignment"));
  const GamePlan plan(study);
  Schedule schedule;
  for (int index = 0; index < std::ssize(study.conditions); ++index) {
    const Condition& condition = study.conditions[index];
    if (const auto obstacle = matching_obstacle(study.matching, condition, study.periods)) {
      throw InputError(*obstacle);
    }
    const auto first = std::ssize(schedule.groups);
    seat_condition(study.matching, condition, labels, schedule);
    for (auto group = first; group < std::ssize(schedule.groups); ++group) {
      pair_group(study, index, derive(session_seed, "matching", group), schedule.groups[group]);
    }
    deal_games(study, plan, condition.seats / 2, derive(session_seed, "games", index),
               std::span(schedule.groups).subspan(first));
  }
  return schedule;
}

}  // namespace ctlab
