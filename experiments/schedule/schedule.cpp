#include "experiments/schedule/schedule.hpp"

#include "experiments/schedule/assignment.hpp"
#include "experiments/schedule/counterbalance.hpp"
#include "experiments/schedule/game_plan.hpp"
#include "experiments/schedule/matching.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

/// The conditions that one of a cohort's groups plays, in order.
std::vector<int> conditions_of_group(const Study& study, int cohort, int group, Seed session_seed) {
  const int conditions = static_cast<int>(study.conditions.size());
  if (study.within()) return block_order(conditions, group, cohort, derive(session_seed, "orders"));
  if (study.assignment.by != Assignment::By::session) return {cohort};
  return {Random(derive(session_seed, "condition")).below(conditions)};
}

/// Adds a group with its even share of the cohort's simulated seats, and takes its people from `labels`.
Group& seat_group(const Cohort& cohort, int index, std::vector<std::string>& labels, Schedule& schedule) {
  const int members = cohort.members(index);
  const int simulated = (cohort.simulated + index) / cohort.groups;
  Group group;
  for (int member = 0; member < members; ++member) {
    group.slots.push_back(static_cast<int>(schedule.slots.size()));
    Slot& slot = schedule.slots.emplace_back(Slot{.group = static_cast<int>(schedule.groups.size())});
    if (member >= members - simulated) continue;
    slot.label = std::move(labels.back());
    labels.pop_back();
  }
  return schedule.groups.emplace_back(std::move(group));
}

void pair_group(const Study& study, const std::vector<int>& conditions, int periods, Seed seed,
                Group& group) {
  const GroupMeetings meetings =
      draw_meetings(study.matching, static_cast<int>(group.slots.size()), periods * study.blocks(),
                    study.practice_games(), seed, study.conditions[conditions.front()].agent_role);
  for (int block = 0; block < study.blocks(); ++block) {
    for (const bool practice : {true, false}) {
      const int length = practice ? study.practice_periods : periods;
      for (int index = block * length; index < (block + 1) * length; ++index) {
        Period period{.number = index + 1, .practice = practice, .condition = conditions[block]};
        for (const BySide<int>& pair : (practice ? meetings.practice : meetings.paid)[index])
          period.pairs.push_back({{group.slots[pair.proposer], group.slots[pair.responder]}, undealt});
        group.periods.push_back(std::move(period));
      }
    }
  }
}

void swap_roles(Group& group) {
  for (Period& period : group.periods) {
    for (Pairing& pair : period.pairs) std::swap(pair.slots.proposer, pair.slots.responder);
  }
}

/// Deals the condition's agents round the groups, in proportion if the cohort has another size than planned.
void seat_agents(const Study& study, const Condition& condition, const Layout& layout, int cohort, int index,
                 Schedule& schedule) {
  std::vector<const std::string*> planned;
  for (const auto& [name, count] : condition.agent_seats) planned.insert(planned.end(), count, &name);
  const Cohort& size = layout.cohorts[cohort];
  // The last groups have the odd seats, so they are served first.
  int dealt = size.groups - 1 - index;
  for (const int slot : schedule.groups.back().slots) {
    if (!schedule.slots[slot].label.empty()) continue;
    const std::int64_t rank = std::int64_t{dealt} * study.blocks() + (study.within() ? cohort : 0);
    const std::int64_t place =
        rank * condition.server_seats() / (std::int64_t{size.simulated} * study.blocks());
    if (place < std::ssize(planned)) schedule.slots[slot].agent = *planned[place];
    dealt += size.groups;
  }
}

Schedule draw_groups(const Study& study, Seating seating, Seed session_seed) {
  Schedule schedule;
  for (int cohort = 0; cohort < std::ssize(seating.layout.cohorts); ++cohort) {
    for (int index = 0; index < seating.layout.cohorts[cohort].groups; ++index) {
      const std::vector<int> conditions = conditions_of_group(study, cohort, index, session_seed);
      // Else people would open some games more often in one condition than in another, just by chance.
      const bool mirrors =
          index % 2 == 1 && study.conditions[conditions.front()].agent_role == AgentRole::both;
      const Seed seed = derive(session_seed, "matching", std::ssize(schedule.groups) - (mirrors ? 1 : 0));
      Group& group = seat_group(seating.layout.cohorts[cohort], index, seating.labels[cohort], schedule);
      pair_group(study, conditions, seating.layout.periods, seed, group);
      if (mirrors) swap_roles(group);
      seat_agents(study, study.conditions[conditions.front()], seating.layout, cohort, index, schedule);
    }
  }
  return schedule;
}

}  // namespace

Schedule make_schedule(const Study& study, std::vector<std::string> labels, Seed session_seed) {
  Schedule schedule =
      study.written ? Schedule{fill_written_places(study, std::move(labels), session_seed),
                               study.written->places->groups}
                    : draw_groups(study, assign_seats(study, std::move(labels), session_seed), session_seed);
  deal_games(study, derive(session_seed, "games"), schedule);
  return schedule;
}

std::vector<std::string> rehearsal_labels(int count) {
  std::vector<std::string> labels(count);
  for (int i = 0; i < count; ++i) labels[i] = "bot-" + std::to_string(i + 1);
  return labels;
}

}  // namespace ctlab
