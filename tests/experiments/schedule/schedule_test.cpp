#include "experiments/schedule/schedule.hpp"

#include <algorithm>
#include <set>

#include "experiments/schedule/roles.hpp"
#include "game/random.hpp"
#include "tests/experiments/schedule/designs.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// The games of each period.
std::vector<std::multiset<int>> games_of(const Schedule& schedule, int condition) {
  std::vector<std::multiset<int>> games(schedule.groups.front().periods.size());
  for (const Group& group : schedule.groups) {
    for (const Period& period : group.periods) {
      if (period.condition != condition) continue;
      for (const Pairing& pair : period.pairs) games.at(period.number - 1).insert(pair.game);
    }
  }
  return games;
}

Study random_design(Random& random) {
  Matching matching{static_cast<Rule>(random.below(3)), static_cast<Roles>(random.below(2))};
  const int members = 2 + 2 * random.below(7);
  const bool grouped = random.chance(0.5);
  if (grouped) matching.group_size = members;
  std::vector<int> seats(1 + random.below(3));
  for (int& count : seats) count = grouped ? members * (1 + random.below(3)) : members + 2 * random.below(2);
  const int strangers = matching.roles == Roles::fixed ? members / 2 : members - 1;
  const int periods = 1 + random.below(matching.rule == Rule::perfect_stranger ? strangers : 15);
  Study study = design(seats, periods, 1 + random.below(random.chance(0.5) ? 20 : 200), matching);
  study.same_games_in_groups = false;
  for (Condition& condition : study.conditions) condition.simulated_seats = random.below(condition.seats + 1);
  return study;
}

void check_groups(const Study& study, const Schedule& schedule) {
  std::vector<int> seats(study.conditions.size());
  std::vector<int> simulated(study.conditions.size());
  for (int index = 0; index < std::ssize(schedule.groups); ++index) {
    const Group& group = schedule.groups[index];
    REQUIRE(std::ssize(group.periods) == study.periods);
    const int condition = group.periods.front().condition;
    if (study.matching.group_size > 0) REQUIRE(std::ssize(group.slots) == study.matching.group_size);
    for (const int slot : group.slots) {
      REQUIRE(schedule.slots.at(slot).group == index);
      ++seats.at(condition);
      simulated.at(condition) += schedule.slots[slot].label.empty() ? 1 : 0;
    }
    for (int number = 1; number <= study.periods; ++number) {
      const Period& period = group.periods[number - 1];
      std::multiset<int> playing;
      for (const Pairing& pair : period.pairs) playing.insert({pair.slots.proposer, pair.slots.responder});
      REQUIRE(playing == std::multiset<int>(group.slots.begin(), group.slots.end()));
      REQUIRE((period.number == number && period.condition == condition && !period.practice));
    }
  }
  for (std::size_t condition = 0; condition < seats.size(); ++condition) {
    REQUIRE(seats[condition] == study.conditions[condition].seats);
    REQUIRE(simulated[condition] == study.conditions[condition].simulated_seats);
  }
}

void check_careers(const Study& study, const Schedule& schedule) {
  for (const Career& career : careers_in(schedule)) {
    if (study.matching.rule == Rule::perfect_stranger) REQUIRE(distinct(career.partners) == study.periods);
    if (study.matching.rule == Rule::partner) REQUIRE(distinct(career.partners) == 1);
    if (study.matching.roles == Roles::fixed) REQUIRE(distinct(career.proposes) == 1);
    if (study.matching.roles == Roles::balanced) REQUIRE(once_in_every_two(career.proposes));
    REQUIRE(distinct(career.games) == std::min(study.periods, static_cast<int>(study.games.size())));
  }
}

void check_shared_games(const Study& study, const Schedule& schedule) {
  const auto& conditions = study.conditions;
  const auto largest = std::ranges::max_element(conditions, {}, &Condition::seats);
  const auto all = games_of(schedule, static_cast<int>(largest - conditions.begin()));
  std::set<int> used;
  for (const auto& games : all) used.insert(games.begin(), games.end());
  REQUIRE(std::ssize(used) ==
          std::min<std::ptrdiff_t>(std::ssize(study.games), largest->seats / 2 * study.periods));
  for (int condition = 0; condition < std::ssize(conditions); ++condition) {
    const auto own = games_of(schedule, condition);
    for (int period = 0; period < study.periods; ++period)
      REQUIRE(std::ranges::includes(all[period], own[period]));
  }
}

}  // namespace

TEST_CASE("every design keeps the guarantees of its matching, roles, groups and games") {
  Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    CAPTURE(trial);
    const Study study = random_design(random);
    const Schedule schedule = drawn(study, trial);
    check_groups(study, schedule);
    check_careers(study, schedule);
    check_shared_games(study, schedule);
  }
}

TEST_CASE("the published design plays 96 games once a condition, and everybody proposes to six strangers") {
  const Schedule schedule = drawn(design({16, 16}, 12, 96), 5);
  for (const Career& career : careers_in(schedule)) {
    CHECK(distinct(career.partners) == 12);
    CHECK(std::ranges::count(career.proposes, 1) == 6);
  }
  std::vector<int> played;
  for (const auto& games : games_of(schedule, 0)) played.insert(played.end(), games.begin(), games.end());
  CHECK(played.size() == 96);
  CHECK(distinct(played) == 96);
  CHECK(games_of(schedule, 0) == games_of(schedule, 1));
}

TEST_CASE("two thousand seats keep the same guarantees") {
  const Study study = design({1000, 1000}, 20, 500);
  const Schedule schedule = drawn(study, 3);
  check_groups(study, schedule);
  check_careers(study, schedule);
}

TEST_CASE("the order of arrival changes nothing, and the session's seed changes the draw") {
  const Study study = design({8, 8}, 5, 20);
  std::vector<std::string> labels = seat_labels(19);
  const Schedule first = make_schedule(study, labels, 1);
  Random(2).shuffle(labels);
  CHECK(make_schedule(study, labels, 1) == first);
  CHECK(make_schedule(study, labels, 2).slots != first.slots);
  CHECK(make_schedule(study, labels, 2).groups != first.groups);
}

TEST_CASE("the study's seed, and not the session's, deals games to periods") {
  Study study = design({8}, 5, 20);
  const auto first = games_of(drawn(study, 1), 0);
  CHECK(games_of(drawn(study, 2), 0) == first);
  ++study.seed;
  CHECK(games_of(drawn(study, 1), 0) != first);
}

TEST_CASE("listed games are played in their order") {
  Study study = design({4}, 3, 10);
  study.game_order = GameOrder::listed;
  CHECK(games_of(drawn(study, 1), 0) == std::vector<std::multiset<int>>{{0, 1}, {2, 3}, {4, 5}});
}

TEST_CASE("each label is equally likely to get each slot, or none") {
  const Study study = design({2, 2}, 1, 1);
  constexpr int sessions = 2000;
  std::map<std::pair<std::string, int>, int> times;
  for (int seed = 0; seed < sessions; ++seed) {
    const Schedule schedule = make_schedule(study, seat_labels(5), seed);
    for (int slot = 0; slot < 4; ++slot) ++times[{schedule.slots.at(slot).label, slot}];
  }
  CHECK(times.size() == 5 * 4);
  // A fifth each; the standard deviation is 18.
  for (const auto& entry : times) CHECK(entry.second == Approx(sessions / 5.0).margin(75));
}

TEST_CASE("in any period a slot is equally likely to meet each other slot, in each role") {
  const auto rule = GENERATE(Rule::perfect_stranger, Rule::random_stranger, Rule::partner);
  const auto roles = GENERATE(Roles::balanced, Roles::fixed);
  const Study study = design({6}, 3, 9, {rule, roles});
  constexpr int sessions = 1000;
  std::map<std::array<int, 3>, int> times;
  for (int seed = 0; seed < sessions; ++seed) {
    const Career career = careers_in(drawn(study, seed)).front();
    for (int period = 0; period < 3; ++period)
      ++times[{period, career.partners[period], career.proposes[period]}];
  }
  CHECK(times.size() == 3 * 5 * 2);
  // A tenth each; the standard deviation is 9.5.
  for (const auto& entry : times) CHECK(entry.second == Approx(sessions / 10.0).margin(40));
}

TEST_CASE("random strangers are drawn afresh in each period") {
  const auto roles = GENERATE(Roles::balanced, Roles::fixed);
  for (const Career& career : careers_in(drawn(design({6}, 100, 1, {Rule::random_stranger, roles}), 1))) {
    CHECK(distinct(career.partners) == (roles == Roles::fixed ? 3 : 5));
  }
}

TEST_CASE("simulated seats are shared evenly, so groups of two can give each person a simulated partner") {
  Study study = design({10}, 2, 2, {.rule = Rule::partner, .group_size = 2});
  study.conditions[0].simulated_seats = 5;
  const Schedule schedule = drawn(study, 1);
  REQUIRE(schedule.groups.size() == 5);
  for (const Group& group : schedule.groups) {
    CHECK(schedule.slots[group.slots[0]].label.empty() != schedule.slots[group.slots[1]].label.empty());
  }
}

TEST_CASE("roles are balanced among members who sit periods out") {
  Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    const int members = 3 + random.below(8);
    Meetings meetings(1 + random.below(12));
    for (auto& pairs : meetings) {
      const std::vector<int> order = random.permutation(members);
      for (int i = random.below(3); i + 1 < members; i += 2) pairs.push_back({order[i], order[i + 1]});
    }
    balance_roles(meetings, members, trial);
    std::vector<std::vector<int>> proposes(members);
    for (const auto& pairs : meetings) {
      for (const BySide<int>& pair : pairs) {
        proposes[pair.proposer].push_back(1);
        proposes[pair.responder].push_back(0);
      }
    }
    CHECK(std::ranges::all_of(proposes, once_in_every_two));
  }
}

TEST_CASE("people who face agents in both roles open each period's game equally often") {
  Study study = design({12}, 6, 6, {.rule = Rule::partner, .group_size = 2});
  study.conditions[0].agent_seats = {{"mirror", 6}};
  study.conditions[0].agent_role = AgentRole::both;
  for (Seed seed = 1; seed <= 20; ++seed) {
    const Schedule schedule = drawn(study, seed);
    for (int period = 0; period < 6; ++period) {
      CHECK(std::ranges::count_if(schedule.groups, [&](const Group& group) {
              return schedule.slots[group.periods[period].pairs[0].slots.proposer].agent.empty();
            }) == 3);
    }
  }
}

TEST_CASE("a schedule that cannot be drawn is refused with the cause") {
  const Study study = design({4}, 2, 4);
  CHECK_THROWS_WITH(make_schedule(study, seat_labels(1), 1),
                    Mentions("needs at least 2 participants and has 1"));
  CHECK_THROWS_WITH(make_schedule(study, {"a", "b", "c", "a"}, 1), Mentions("two seats are labelled \"a\""));
  CHECK_THROWS_WITH(make_schedule(study, {"a", "b", "c", ""}, 1), Mentions("no label"));
  CHECK_THROWS_WITH(drawn(design({4}, 4, 4), 1), Mentions("runs out of new partners after 3"));
  CHECK_THROWS_WITH(drawn(design({4}, 2, 0), 1), Mentions("no games"));
}
