// Rounds are the edges of a graph on the members. Joining each member's rounds two by two cuts the graph into
// trails, each an Euler tour of its own edges, and who proposes follows the direction of travel: a member
// reached as responder is left as proposer.
#include "experiments/schedule/roles.hpp"

#include <utility>

#include "game/random.hpp"

namespace ctlab {

namespace {

/// Round r has the ends 2r and 2r + 1, one for each member in it.
constexpr int no_end = -1;
constexpr int far_end(int end) { return end ^ 1; }

/// For each end, the end of the same member's round that must have the opposite role.
std::vector<int> join_ends(const Meetings& meetings, int members) {
  std::vector<int> joined;
  std::vector<int> waiting(members, no_end);
  for (const auto& pairs : meetings) {
    for (const BySide<int>& pair : pairs) {
      for (const Side side : both_sides) {
        const int end = static_cast<int>(joined.size());
        const int earlier = waiting[pair[side]];
        joined.push_back(earlier);
        if (earlier != no_end) joined[earlier] = end;
        waiting[pair[side]] = earlier == no_end ? end : no_end;
      }
    }
  }
  return joined;
}

}  // namespace

void balance_roles(Meetings& meetings, int members, Seed seed) {
  const std::vector<int> joined = join_ends(meetings, members);
  std::vector<std::optional<Side>> roles(joined.size());
  const auto travel = [&](int end, Side role) {
    for (; end != no_end && !roles[end]; end = joined[far_end(end)]) {
      roles[end] = role;
      roles[far_end(end)] = other(role);
    }
  };

  Random random(seed);
  int end = 0;
  for (auto& pairs : meetings) {
    for (BySide<int>& pair : pairs) {
      if (!roles[end]) {
        const Side role = random.chance(0.5) ? Side::proposer : Side::responder;
        travel(end, role);
        travel(joined[end], other(role));  // Backwards, where the trail is not a circle.
      }
      if (roles[end] == Side::responder) std::swap(pair.proposer, pair.responder);
      end += 2;
    }
  }
}

}  // namespace ctlab
