#include "analysis/results/arms.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// Visits each Round, and then each Negotiation.
void for_each_round(const Rounds& data, const auto& visit) {
  for (const Round& round : data.rounds) visit(round);
  for (const Negotiation& round : data.negotiations) visit(round);
}

/// The groups, by session and name, in which somebody played several conditions. Elsewhere a name that
/// recurs in another condition means another group.
std::set<std::pair<int, std::string>> groups_across_conditions(const Rounds& data) {
  std::map<std::tuple<int, std::string, std::string>, std::string> first_condition;
  std::set<std::pair<int, std::string>> groups;
  for_each_round(data, [&](const auto& round) {
    for (const Side side : both_sides) {
      if (round.practice || !participants_of(data, round)[side]) continue;
      const auto first =
          first_condition.try_emplace({round.session, round.group, round.people[side]}, round.condition)
              .first;
      if (first->second != round.condition) groups.emplace(round.session, round.group);
    }
  });
  return groups;
}

/// Where a group played several conditions, counts the periods of each from 1.
void restart_periods(std::vector<Arm>& arms, const std::set<int>& groups) {
  std::map<std::pair<int, std::string_view>, double> first_periods;
  for (const Arm& arm : arms) {
    for_each_play(arm, [&](const auto& play) {
      if (!play.period || !groups.contains(play.group)) return;
      double& first = first_periods.try_emplace({play.group, arm.condition}, *play.period).first->second;
      first = std::min(first, *play.period);
    });
  }
  for (Arm& arm : arms) {
    for_each_play(arm, [&](auto& play) {
      if (play.period && groups.contains(play.group))
        *play.period -= first_periods.at({play.group, arm.condition}) - 1;
    });
  }
}

Play& add_play(Arm& arm, const Rounds& data, const Round& round) {
  return arm.plays.emplace_back(Play{&round, &data.games[round.game].payoffs});
}

NegotiationPlay& add_play(Arm& arm, const Rounds& data, const Negotiation& round) {
  return arm.negotiations.emplace_back(NegotiationPlay{&round, &data.scenarios[round.scenario]});
}

class ArmSplitter {
 public:
  explicit ArmSplitter(const Rounds& data) : data_(data), across_conditions_(groups_across_conditions(data)) {
    for (const Round& round : data.rounds) one_shot_conditions_.insert(round.condition);
    for_each_round(data, [&](const auto& round) {
      if (round.left_out()) return;
      const Arm arm = arm_for(round);
      Arm& home = homes_.try_emplace(name_for(round), arm).first->second;
      if (arm.company < home.company) home = arm;
    });
  }

  std::vector<Arm> split() && {
    for_each_round(data_, [&](const auto& round) { add(round); });
    restart_periods(arms_, groups_across_);
    return std::move(arms_);
  }

 private:
  [[nodiscard]] static std::string name_for(const Round& round) { return round.condition; }

  /// Pooled designs may use one name for both kinds.
  [[nodiscard]] std::string name_for(const Negotiation& round) const {
    return round.condition + (one_shot_conditions_.contains(round.condition) ? " (negotiated)" : "");
  }

  [[nodiscard]] bool rehearsed(int session) const {
    return data_.sessions[session].kind == SessionKind::simulated;
  }

  template <class Kind>
  [[nodiscard]] Arm arm_for(const Kind& round) const {
    const BySide<bool> participant = participants_of(data_, round);
    const auto [first, second] = round.kinds;
    if (first == PersonKind::agent || second == PersonKind::agent ||
        participant.proposer != participant.responder)
      return {name_for(round).append(facing_an_agent), Company::facing_agent};
    if (first == PersonKind::simulated && second == PersonKind::simulated && !rehearsed(round.session))
      return {name_for(round) + " (simulated)", Company::simulated};
    return {name_for(round)};
  }

  template <class Kind>
  void add(const Kind& round) {
    const std::string name = name_for(round);
    const Arm wanted = round.left_out() ? homes_.try_emplace(name, Arm{name}).first->second : arm_for(round);
    const int number = number_of(arm_numbers_, wanted.name);
    if (number == max_arms)
      throw InputError(fmt::format("the data have more than the limit of {} conditions", max_arms));
    Arm& arm = number == std::ssize(arms_) ? arms_.emplace_back(wanted) : arms_[number];
    arm.condition = round.condition;
    arm.negotiated = std::is_same_v<Kind, Negotiation>;
    arm.simulated = arm.simulated || rehearsed(round.session) || wanted.company == Company::simulated;
    if (round.left_out()) {
      ++(round.practice ? arm.practice_rounds : arm.withdrawn_rounds);
      return;
    }
    auto& play = add_play(arm, data_, round);
    play.participant = participants_of(data_, round);
    for (const Side side : both_sides)
      play.people[side] = number_of(people_, {round.session, round.people[side]});
    const bool across = across_conditions_.contains({round.session, round.group});
    play.group = number_of(groups_, {round.session, round.group, across ? "" : round.condition});
    if (across) groups_across_.insert(play.group);
    play.period = round.period;
  }

  const Rounds& data_;
  std::set<std::pair<int, std::string>> across_conditions_;
  std::set<std::string> one_shot_conditions_;
  /// By condition, the arm that counts its rounds which are left out: that of people among themselves, unless
  /// nobody played so. Practice is often played against agents, which should not make an arm of its own.
  std::map<std::string, Arm> homes_;
  std::map<std::pair<int, std::string>, int> people_;
  std::map<std::tuple<int, std::string, std::string>, int> groups_;
  std::map<std::string, int> arm_numbers_;
  std::set<int> groups_across_;
  std::vector<Arm> arms_;
};

}  // namespace

std::vector<Arm> arms_of_both_kinds(const Rounds& data) { return ArmSplitter(data).split(); }

std::vector<Arm> split_into_arms(const Rounds& data) {
  std::vector<Arm> arms = arms_of_both_kinds(data);
  std::erase_if(arms, [](const Arm& arm) { return arm.negotiated; });
  return arms;
}

}  // namespace ctlab
