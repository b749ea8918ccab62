#include "experiments/schedule/matching.hpp"

#include <fmt/format.h>

#include "experiments/schedule/roles.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

using Pairs = std::vector<BySide<int>>;

/// How many periods can pass before somebody must meet somebody again.
int stranger_periods(Matching::Roles roles, int members) {
  return roles == Matching::Roles::fixed ? members / 2 : members - 1;
}

/// The circle method: the last member stands still while the others turn.
Pairs round_robin(const std::vector<int>& members, int turn) {
  const int circle = static_cast<int>(members.size()) - 1;
  Pairs pairs{{members.back(), members[turn]}};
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

Pairs random_pairs(std::vector<int> members, Matching::Roles roles, Random random) {
  const auto kept = roles == Matching::Roles::fixed ? std::ssize(members) / 2 : 0;
  std::vector<int> moved(members.begin() + kept, members.end());
  random.shuffle(moved);
  std::copy(moved.begin(), moved.end(), members.begin() + kept);
  return facing_halves(members, 0);
}

}  // namespace

int group_size(const Matching& matching, const Condition& condition) {
  return matching.group_size == 0 ? condition.seats : matching.group_size;
}

std::optional<std::string> matching_obstacle(const Matching& matching, const Condition& condition,
                                             int periods) {
  const std::string has = fmt::format("condition \"{}\" has {} seats", condition.name, condition.seats);
  const int members = group_size(matching, condition);
  if (condition.seats < 2 || condition.seats % 2 != 0) return has + "; pairs need an even number";
  if (members % 2 != 0 || condition.seats % members != 0) {
    return fmt::format("{}, which do not divide into groups of {}; change seats or matching.group_size", has,
                       members);
  }
  const int most = stranger_periods(matching.roles, members);
  if (matching.rule != Matching::Rule::perfect_stranger || periods <= most) return std::nullopt;
  const bool fixed = matching.roles == Matching::Roles::fixed;
  const bool grouped = matching.group_size != 0;
  return fmt::format(
      "{}{}, so perfect-stranger matching{} runs out of new partners after {} of the {} periods; set {} to "
      "{} "
      "or more, periods to {}, or matching.rule to \"random-stranger\"",
      has, grouped ? fmt::format(" in groups of {}", members) : "", fixed ? " with fixed roles" : "", most,
      periods, grouped ? "matching.group_size" : "seats", fixed ? 2 * periods : periods + 2 - periods % 2,
      most);
}

Meetings draw_meetings(const Matching& matching, int members, int periods, Seed seed) {
  const bool fixed = matching.roles == Matching::Roles::fixed;
  const std::vector<int> order = Random(derive(seed, "members")).permutation(members);
  const std::vector<int> turns =
      Random(derive(seed, "turns")).permutation(stranger_periods(matching.roles, members));
  Meetings meetings(periods);
  for (int period = 0; period < periods; ++period) {
    switch (matching.rule) {
      case Matching::Rule::perfect_stranger:
        meetings[period] =
            fixed ? facing_halves(order, turns.at(period)) : round_robin(order, turns.at(period));
        break;
      case Matching::Rule::random_stranger:
        meetings[period] = random_pairs(order, matching.roles, Random(derive(seed, "partners", period)));
        break;
      case Matching::Rule::partner:
        meetings[period] = facing_halves(order, 0);
        break;
    }
  }
  if (!fixed) balance_roles(meetings, members, derive(seed, "roles"));
  return meetings;
}

}  // namespace ctlab
