#include "experiments/schedule/matching.hpp"

#include <algorithm>

#include "experiments/schedule/roles.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

using Pairs = std::vector<BySide<int>>;

/// The circle method. The member at `turn` meets the last one, who stands outside the circle; in an odd group
/// all are in the circle, and that member sits out.
Pairs round_robin(const std::vector<int>& members, int turn) {
  const bool even = members.size() % 2 == 0;
  const int circle = static_cast<int>(members.size()) - (even ? 1 : 0);
  Pairs pairs;
  if (even) pairs.push_back({members.back(), members[turn]});
  for (int step = 1; step <= circle / 2; ++step) {
    pairs.push_back({members[(turn + step) % circle], members[(turn + circle - step) % circle]});
  }
  return pairs;
}

/// The first half proposes to the second, moved along by `turn`.
Pairs facing_halves(const std::vector<int>& members, int turn) {
  const int half = static_cast<int>(members.size()) / 2;
  Pairs pairs(half);
  for (int i = 0; i < half; ++i) pairs[i] = {members[i], members[half + (i + turn) % half]};
  return pairs;
}

/// In an odd group, the member at `turn` sits out.
Pairs random_pairs(std::vector<int> members, Matching::Roles roles, int turn, Random random) {
  if (members.size() % 2 != 0) members.erase(members.begin() + turn);
  const auto kept = roles == Matching::Roles::fixed ? std::ssize(members) / 2 : 0;
  std::vector<int> moved(members.begin() + kept, members.end());
  random.shuffle(moved);
  std::copy(moved.begin(), moved.end(), members.begin() + kept);
  return facing_halves(members, 0);
}

/// The first half proposes, where halves face each other. The server's seats are the group's last.
std::vector<int> draw_order(int members, AgentRole agent_role, Seed seed) {
  std::vector<int> order = Random(seed).permutation(members);
  if (agent_role != AgentRole::any) {
    std::ranges::stable_partition(
        order, [&](int member) { return (member >= members / 2) == (agent_role == AgentRole::proposer); });
  }
  return order;
}

}  // namespace

int stranger_periods(Matching::Roles roles, int members) {
  if (roles == Matching::Roles::fixed) return members / 2;
  return members % 2 == 0 ? members - 1 : members;
}

GroupMeetings draw_meetings(const Matching& matching, int members, int paid_periods, int practice_periods,
                            Seed seed, AgentRole agent_role) {
  const Matching::Roles roles = agent_role == AgentRole::any ? matching.roles : Matching::Roles::fixed;
  const bool fixed = roles == Matching::Roles::fixed;
  const int cycle = stranger_periods(roles, members);
  const std::vector<int> order = draw_order(members, agent_role, derive(seed, "members"));
  const std::vector<int> turns = Random(derive(seed, "turns")).permutation(cycle);
  const auto pairs_at = [&](int turn, std::string_view stream, int period) {
    if (matching.rule == Matching::Rule::partner) return facing_halves(order, 0);
    if (matching.rule == Matching::Rule::random_stranger)
      return random_pairs(order, roles, turn, Random(derive(seed, stream, period)));
    return fixed ? facing_halves(order, turn) : round_robin(order, turn);
  };

  GroupMeetings meetings;
  for (int period = 0; period < paid_periods; ++period)
    meetings.paid.push_back(pairs_at(turns[period % cycle], "partners", period));
  // Practice takes the turns that the paid periods leave, again and again if they are few. An odd group may
  // not repeat them, or the same people would miss all the practice.
  const int spare = paid_periods < cycle && members % 2 == 0 ? cycle - paid_periods : cycle;
  for (int period = 0; period < practice_periods; ++period)
    meetings.practice.push_back(pairs_at(turns[cycle - 1 - period % spare], "practice partners", period));
  if (fixed && agent_role != AgentRole::both) return meetings;
  balance_roles(meetings.paid, members, derive(seed, "roles"));
  balance_roles(meetings.practice, members, derive(seed, "practice roles"));
  return meetings;
}

}  // namespace ctlab
