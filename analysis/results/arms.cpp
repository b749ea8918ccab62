#include "analysis/results/arms.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "game/error.hpp"

namespace ctlab {

namespace {

/// Numbers keys in the order of their first use.
template <class Key>
int number_of(std::map<Key, int>& numbers, const Key& key) {
  return numbers.try_emplace(key, numbers.size()).first->second;
}

/// The groups, by session and name, in which somebody played several conditions. Elsewhere a name that
/// recurs in another condition means another group.
std::set<std::pair<int, std::string>> groups_across_conditions(const Rounds& data) {
  std::map<std::tuple<int, std::string, std::string>, std::string> first_condition;
  std::set<std::pair<int, std::string>> groups;
  for (const Round& round : data.rounds) {
    for (const Side side : both_sides) {
      if (round.practice || !participants_of(data, round)[side]) continue;
      const auto first =
          first_condition.try_emplace({round.session, round.group, round.people[side]}, round.condition)
              .first;
      if (first->second != round.condition) groups.emplace(round.session, round.group);
    }
  }
  return groups;
}

/// Where a group played several conditions, counts the periods of each from 1.
void restart_periods(std::vector<Arm>& arms, const std::set<int>& groups) {
  std::map<std::pair<int, std::string_view>, double> first_periods;
  for (const Arm& arm : arms) {
    for (const Play& play : arm.plays) {
      if (!play.period || !groups.contains(play.group)) continue;
      double& first = first_periods.try_emplace({play.group, arm.condition}, *play.period).first->second;
      first = std::min(first, *play.period);
    }
  }
  for (Arm& arm : arms) {
    for (Play& play : arm.plays) {
      if (play.period && groups.contains(play.group))
        *play.period -= first_periods.at({play.group, arm.condition}) - 1;
    }
  }
}

Arm arm_for(const Round& round, BySide<bool> participant, bool rehearsal) {
  const bool has_agent =
      round.kinds.proposer == PersonKind::agent || round.kinds.responder == PersonKind::agent;
  if (has_agent || participant.proposer != participant.responder) {
    return {round.condition + " (facing an agent)", Company::facing_agent};
  }
  if (round.both_simulated() && !rehearsal) return {round.condition + " (simulated)", Company::simulated};
  return {round.condition};
}

/// By condition, the arm that counts its rounds which are left out: that of people among themselves, unless
/// nobody played so. Practice is often played against agents, which should not make an arm of its own.
std::map<std::string, Arm> home_arms(const Rounds& data) {
  std::map<std::string, Arm> homes;
  for (const Round& round : data.rounds) {
    if (round.left_out()) continue;
    const bool rehearsal = data.sessions[round.session].kind == SessionKind::simulated;
    const Arm arm = arm_for(round, participants_of(data, round), rehearsal);
    Arm& home = homes.try_emplace(round.condition, arm).first->second;
    if (arm.company < home.company) home = arm;
  }
  for (const Round& round : data.rounds) homes.try_emplace(round.condition, Arm{round.condition});
  return homes;
}

}  // namespace

std::vector<Arm> split_into_arms(const Rounds& data) {
  const auto across_conditions = groups_across_conditions(data);
  std::map<std::pair<int, std::string>, int> people;
  std::map<std::tuple<int, std::string, std::string>, int> groups;
  std::map<std::string, int> arm_numbers;
  std::set<int> groups_across;
  const std::map<std::string, Arm> homes = home_arms(data);
  std::vector<Arm> arms;
  for (const Round& round : data.rounds) {
    const bool rehearsal = data.sessions[round.session].kind == SessionKind::simulated;
    Play play{&round, &data.games[round.game].payoffs, {}, participants_of(data, round)};
    const Arm wanted =
        round.left_out() ? homes.at(round.condition) : arm_for(round, play.participant, rehearsal);
    const int number = number_of(arm_numbers, wanted.name);
    if (number == max_arms)
      throw InputError(fmt::format("the data have more than the limit of {} conditions", max_arms));
    Arm& arm = number == std::ssize(arms) ? arms.emplace_back(wanted) : arms[number];
    arm.condition = round.condition;
    arm.simulated = arm.simulated || rehearsal || wanted.company == Company::simulated;
    if (round.left_out()) {
      ++(round.practice ? arm.practice_rounds : arm.withdrawn_rounds);
      continue;
    }
    for (const Side side : both_sides)
      play.people[side] = number_of(people, {round.session, round.people[side]});
    const bool across = across_conditions.contains({round.session, round.group});
    play.group = number_of(groups, {round.session, round.group, across ? "" : round.condition});
    if (across) groups_across.insert(play.group);
    play.period = round.period;
    arm.plays.push_back(play);
  }
  restart_periods(arms, groups_across);
  return arms;
}

}  // namespace ctlab
