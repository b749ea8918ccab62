#include "experiments/schedule/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "experiments/schedule/counterbalance.hpp"
#include "experiments/schedule/matching.hpp"

namespace ctlab {

namespace {

int planned_group_size(const Study& study, const Condition& condition) {
  if (study.matching.group_size != 0) return study.matching.group_size;
  return condition.seats / (study.blocks() * squares_to_balance(study.blocks()));
}

std::optional<std::string> obstacle_to_orders(const Study& study, const Condition& condition) {
  const int blocks = study.blocks();
  const int size = study.matching.group_size;
  const int orders = size == 0 ? blocks * squares_to_balance(blocks) : blocks;
  const int step = orders * (size != 0 ? size : study.matching.byes ? 1 : 2);
  if (condition.seats % step != 0 || condition.seats < 2 * orders) {
    return fmt::format(
        "{} seats do not divide into equal groups for the {} orders of the conditions; make seats a multiple "
        "of {}, such as {}",
        condition.seats, orders, step, std::max(2 * orders, (condition.seats / step + 1) * step));
  }
  if (condition.server_seats() % blocks == 0) return std::nullopt;
  return fmt::format(
      "{0} {1} seats do not divide among the {2} conditions that may come first; make "
      "{1}_seats a multiple of {2}",
      condition.server_seats(), condition.agent_seats.empty() ? "simulated" : "agent", blocks);
}

std::optional<std::string> obstacle_to_strangers(const Study& study, const Condition& condition,
                                                 const std::string& has, int members) {
  const bool facing = condition.agent_role != AgentRole::any;
  const bool fixed = facing || study.matching.roles == Matching::Roles::fixed;
  const int most = stranger_periods(fixed ? Matching::Roles::fixed : Matching::Roles::balanced, members);
  const int periods = study.paid_periods();
  if (study.matching.rule != Matching::Rule::perfect_stranger || periods <= most) return std::nullopt;
  const char* limited_by = facing ? " with agent_role" : " with fixed roles";
  const bool sized = study.matching.group_size != 0;
  const int groups = sized ? 1 : study.blocks() * squares_to_balance(study.blocks());
  return fmt::format(
      "{}{}, so perfect-stranger matching{} runs out of new partners after {} of the {} periods; set {} to "
      "{} "
      "or more, {}or matching.rule to \"random-stranger\"",
      has, sized || groups > 1 ? fmt::format(" in groups of {}", members) : "", fixed ? limited_by : "", most,
      periods, sized ? "matching.group_size" : "seats",
      groups * (fixed ? 2 * periods : periods + 2 - periods % 2),
      most < study.blocks() ? "" : fmt::format("periods to {}, ", most / study.blocks()));
}

/// `number` times `part` / `whole`, to the nearest.
int in_proportion(int number, int part, int whole) {
  return static_cast<int>((std::int64_t{2} * number * part + whole) / (2 * whole));
}

int periods_that_fit(const Study& study, const Layout& layout) {
  if (study.matching.rule != Matching::Rule::perfect_stranger ||
      study.attendance.small_groups == Attendance::SmallGroups::repeat_partners) {
    return study.periods;
  }
  return std::min(study.periods, layout.stranger_periods(limiting_roles(study)) / study.blocks());
}

/// The most groups, and the most pairs a group, that any cohort has.
Cohort largest_of(const Layout& layout) {
  return {.groups = std::ranges::max(layout.cohorts, {}, &Cohort::groups).groups,
          .pairs = std::ranges::max(layout.cohorts, {}, &Cohort::pairs).pairs};
}

/// The plan in even groups, with its largest cohort made `size` and the others in proportion.
Layout resized(const Study& study, const Layout& plan, const Cohort& size) {
  const Cohort top = largest_of(plan);
  Layout layout;
  for (const Cohort& planned : plan.cohorts) {
    Cohort cohort{.groups = std::max(1, in_proportion(planned.groups, size.groups, top.groups)),
                  .pairs = std::max(1, in_proportion(planned.pairs, size.pairs, top.pairs))};
    const int seats = cohort.people();
    cohort.simulated = std::min(in_proportion(planned.simulated, seats, planned.people() + planned.simulated),
                                planned.people() > 0 ? seats - 1 : seats);
    layout.cohorts.push_back(cohort);
  }
  layout.periods = periods_that_fit(study, layout);
  return layout;
}

/// Calls `visit` with each resized plan that has a period to play: the smaller ones, or those up to twice as
/// large. Groups never outgrow a stated size, and orders that were balanced stay so.
void for_each_size(const Study& study, const Layout& plan, bool larger, const auto& visit) {
  const Cohort top = largest_of(plan);
  const bool sized = study.matching.group_size != 0;
  const int squares = squares_to_balance(study.blocks());
  const int step = top.groups % squares == 0 ? squares : 1;
  const int most_groups = sized && larger ? 2 * top.groups : top.groups;
  const int most_pairs = !sized && larger ? 2 * top.pairs + 1 : top.pairs;
  for (int groups = sized && !larger ? step : top.groups; groups <= most_groups; groups += step) {
    for (int pairs = larger ? top.pairs : 1; pairs <= most_pairs; ++pairs) {
      const Layout layout = resized(study, plan, {.groups = groups, .pairs = pairs});
      if (layout.periods > 0) visit(layout);
    }
  }
}

/// More rounds are better; then more people, counting those whom byes could add; then larger groups.
std::tuple<int, int, int> merit_of(const Study& study, const Layout& layout, int present) {
  int pairs = 0;
  int places = layout.people();
  for (const Cohort& cohort : layout.cohorts) {
    pairs += cohort.groups * cohort.pairs;
    if (study.matching.byes && cohort.people() > 0) places += cohort.groups - cohort.odd_groups;
  }
  return {pairs * layout.periods, std::min(places, present), largest_of(layout).pairs};
}

/// At most one more to a group, so that all keep their number of pairs, and so their games.
void add_people_by_byes(Layout& layout, int present) {
  int spare = present - layout.people();
  const int groups = largest_of(layout).groups;
  for (int round = 0; round < groups; ++round) {
    for (Cohort& cohort : layout.cohorts) {
      if (spare == 0 || cohort.odd_groups == cohort.groups || cohort.people() == 0) continue;
      ++cohort.odd_groups;
      --spare;
    }
  }
}

}  // namespace

int Layout::people() const {
  int count = 0;
  for (const Cohort& cohort : cohorts) count += cohort.people();
  return count;
}

int Layout::stranger_periods(Matching::Roles roles) const {
  int fewest = Study::max_seats;
  for (const Cohort& cohort : cohorts)
    fewest = std::min(fewest, ctlab::stranger_periods(roles, cohort.members(cohort.groups - 1)));
  return fewest;
}

std::optional<std::string> matching_obstacle(const Study& study, const Condition& condition) {
  if (study.blocks() > 1) {
    if (auto obstacle = obstacle_to_orders(study, condition)) return obstacle;
  }
  const std::string has = fmt::format("condition \"{}\" has {} seats", condition.name, condition.seats);
  const int members = planned_group_size(study, condition);
  if (members < 2 || (members % 2 != 0 && !study.matching.byes))
    return has + "; pairs need an even number, or set byes = true in [matching]";
  if (condition.seats % members != 0) {
    return fmt::format("{}, which do not divide into groups of {}; change seats or matching.group_size", has,
                       members);
  }
  return obstacle_to_strangers(study, condition, has, members);
}

Matching::Roles limiting_roles(const Study& study) {
  const auto facing = [](const Condition& condition) { return condition.agent_role != AgentRole::any; };
  return std::ranges::any_of(study.conditions, facing) ? Matching::Roles::fixed : study.matching.roles;
}

Cohort planned_cohort(const Study& study, const Condition& condition) {
  const int members = planned_group_size(study, condition);
  const int groups = condition.seats / members / study.blocks();
  return {groups, members / 2, members % 2 == 0 ? 0 : groups, condition.server_seats() / study.blocks()};
}

Layout planned_layout(const Study& study) {
  Layout plan{.periods = study.periods};
  for (const Condition& condition : study.conditions)
    plan.cohorts.push_back(planned_cohort(study, condition));
  if (study.assignment.by == Assignment::By::session) plan.cohorts.resize(1);
  return plan;
}

int least_present(const Study& study) {
  int smallest = study.open_seats();
  for_each_size(study, planned_layout(study), false,
                [&](const Layout& layout) { smallest = std::min(smallest, layout.people()); });
  return std::max(smallest,
                  study.attendance.least != 0 ? study.attendance.least : (study.open_seats() + 1) / 2);
}

int most_playing(const Study& study) { return std::max(study.open_seats(), study.attendance.most); }

Layout layout_for(const Study& study, int present) {
  const Layout plan = planned_layout(study);
  present = std::min(present, most_playing(study));
  std::optional<Layout> best;
  if (present >= plan.people()) best = plan;
  if (present == plan.people()) return *best;
  for_each_size(study, plan, present > plan.people(), [&](const Layout& layout) {
    if (layout.people() > present) return;
    if (!best || merit_of(study, layout, present) > merit_of(study, *best, present)) best = layout;
  });
  if (study.matching.byes) add_people_by_byes(best.value(), present);
  best.value().periods = periods_that_fit(study, *best);
  return *best;
}

}  // namespace ctlab
