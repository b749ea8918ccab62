#include "tests/experiments/schedule/designs.hpp"

#include <algorithm>

#include "experiments/schedule/attendance.hpp"
#include "experiments/schedule/layout.hpp"
#include "game/random.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// Of any kind, with equal conditions and enough games.
Study any_design(Random& random) {
  for (;;) {
    Matching matching{static_cast<Rule>(random.below(3)), static_cast<Roles>(random.below(2))};
    matching.byes = matching.rule != Rule::partner && matching.roles == Roles::balanced && random.chance(0.7);
    const int members = 2 + random.below(11);
    const int conditions = 1 + random.below(4);
    const int kind = random.below(4);
    const bool within = kind == 0;
    if (random.chance(0.5)) matching.group_size = members;
    int groups = matching.group_size != 0 ? 1 + random.below(4) : within && conditions == 3 ? 2 : 1;
    if (within) groups *= conditions;

    Study study = design(std::vector(conditions, members * groups), 1 + random.below(7), 1000, matching);
    if (within) study.assignment.design = Assignment::Design::within;
    if (kind == 1) study.assignment.by = Assignment::By::session;
    const int simulated = random.chance(0.3) ? random.below(members) * study.blocks() : 0;
    for (Condition& condition : study.conditions) condition.simulated_seats = simulated;
    study.same_games_in_groups = random.chance(0.7);
    study.attendance = {.least = 1,
                        .most = random.chance(0.5) ? 0 : 2 * study.open_seats(),
                        .small_groups = static_cast<Attendance::SmallGroups>(random.below(2))};
    add_practice(study, random.below(4));
    if (!matching_obstacle(study, study.conditions[0])) return study;
  }
}

void check_periods_in_order(const Study& study, const Group& group, int periods) {
  const int block_length = study.practice_periods + periods;
  REQUIRE(std::ssize(group.periods) == block_length * study.blocks());
  std::array<int, 2> counted{};
  std::set<int> conditions;
  for (int i = 0; i < std::ssize(group.periods); ++i) {
    const Period& period = group.periods[i];
    REQUIRE(period.practice == (i % block_length < study.practice_periods));
    REQUIRE(period.number == ++counted.at(period.practice ? 1 : 0));
    REQUIRE(period.condition == group.periods[i - i % block_length].condition);
    conditions.insert(period.condition);
  }
  REQUIRE(std::ssize(conditions) == study.blocks());
}

/// Byes stay within one of each other at every moment, in case the session ends early.
void check_pairs_and_byes(const Study& study, const Group& group) {
  REQUIRE((group.slots.size() % 2 == 0 || study.matching.byes));
  std::array<std::map<int, int>, 2> byes;
  for (const Period& period : group.periods) {
    std::set<int> idle(group.slots.begin(), group.slots.end());
    std::size_t playing = 0;
    for (const Pairing& pair : period.pairs) {
      playing += idle.erase(pair.slots.proposer) + idle.erase(pair.slots.responder);
      REQUIRE((pair.game >= 0 && pair.game < std::ssize(study.games) &&
               period.practice == (pair.game >= study.paid_games())));
    }
    REQUIRE((playing == 2 * period.pairs.size() && idle.size() == group.slots.size() % 2));
    std::set<int> counts;
    for (const int slot : group.slots)
      counts.insert(byes.at(period.practice ? 1 : 0)[slot] += static_cast<int>(idle.count(slot)));
    REQUIRE(*counts.rbegin() - *counts.begin() <= 1);
  }
}

void check_each_person(const Study& study, const Schedule& schedule, const Turnout& turnout) {
  const std::vector<Career> paid = careers_in(schedule);
  const std::vector<Career> practice = careers_in(schedule, true);
  for (std::size_t slot = 0; slot < paid.size(); ++slot) {
    Career all = paid[slot];
    all.partners.insert(all.partners.end(), practice[slot].partners.begin(), practice[slot].partners.end());
    all.games.insert(all.games.end(), practice[slot].games.begin(), practice[slot].games.end());
    all.proposes.insert(all.proposes.end(), practice[slot].proposes.begin(), practice[slot].proposes.end());
    REQUIRE(distinct(all.games) == std::ssize(all.games));
    if (study.matching.roles == Roles::fixed) {
      REQUIRE(distinct(all.proposes) == 1);
    } else {
      REQUIRE((once_in_every_two(paid[slot].proposes) && once_in_every_two(practice[slot].proposes)));
    }
    if (study.matching.rule == Rule::partner) REQUIRE(distinct(all.partners) == 1);
    if (study.matching.rule != Rule::perfect_stranger) continue;

    const auto members = std::ssize(schedule.groups[schedule.slots[slot].group].slots);
    const auto others = study.matching.roles == Roles::fixed ? members / 2 : members - 1;
    REQUIRE(distinct(paid[slot].partners) == std::min(others, std::ssize(paid[slot].partners)));
    if (!turnout.strangers_until) REQUIRE(distinct(paid[slot].partners) == std::ssize(paid[slot].partners));
    if (study.practice_games() + turnout.periods * study.blocks() <= others)
      REQUIRE(distinct(all.partners) == std::ssize(all.partners));
  }
}

void check_same_games(const Study& study, const Schedule& schedule) {
  using GamesByPeriod = std::multiset<std::pair<int, int>>;
  std::map<int, GamesByPeriod> by_condition;
  std::set<GamesByPeriod> by_group;
  for (const Group& group : schedule.groups) {
    GamesByPeriod own;
    for (const Period& period : group.periods) {
      for (const Pairing& pair : period.pairs) {
        own.emplace(period.number, pair.game);
        by_condition[period.condition].emplace(period.number, pair.game);
      }
    }
    by_group.insert(own);
  }
  REQUIRE(by_condition.size() ==
          (study.assignment.by == Assignment::By::session ? 1 : study.conditions.size()));
  for (const auto& entry : by_condition) REQUIRE((entry.second == by_condition.begin()->second));
  if (study.same_games_in_groups) REQUIRE(by_group.size() == 1);
}

std::vector<int> order_of_conditions(const Group& group) {
  std::vector<int> order;
  for (const Period& period : group.periods) {
    if (order.empty() || order.back() != period.condition) order.push_back(period.condition);
  }
  return order;
}

Study within_design(int conditions, int seats, int group_size = 0) {
  Study study = design(std::vector(conditions, seats), 2, 100,
                       {.rule = Rule::random_stranger, .group_size = group_size});
  study.assignment.design = Assignment::Design::within;
  return study;
}

}  // namespace

TEST_CASE("every kind of design keeps its guarantees, however many come") {
  Random random(11);
  for (int trial = 0; trial < 500; ++trial) {
    const Study study = any_design(random);
    const int least = least_present(study);
    const int present =
        trial % 4 == 0 ? study.open_seats() : least + random.below(study.open_seats() * 3 / 2 - least + 2);
    CAPTURE(trial, present, study.open_seats());
    std::vector<std::string> labels = seat_labels(present);
    const Schedule schedule = make_schedule(study, labels, trial);
    const Turnout turnout = turnout_of(study, labels, trial);

    std::vector<int> sizes;
    for (const Group& group : schedule.groups) {
      sizes.push_back(static_cast<int>(group.slots.size()));
      check_periods_in_order(study, group, turnout.periods);
      check_pairs_and_byes(study, group);
    }
    check_each_person(study, schedule, turnout);
    check_same_games(study, schedule);

    REQUIRE(sizes == turnout.groups);
    REQUIRE(std::ssize(conditions_by_label(schedule)) == turnout.playing);
    REQUIRE(turnout.playing <= std::min(present, most_playing(study)));
    if (present >= study.open_seats())
      REQUIRE((turnout.playing >= study.open_seats() && turnout.periods == study.periods));
    if (present == study.open_seats()) REQUIRE(turnout.as_planned);
    if (study.attendance.small_groups == Attendance::SmallGroups::fewer_periods) {
      REQUIRE_FALSE(turnout.strangers_until);
    } else {
      REQUIRE(turnout.periods == study.periods);
    }
    random.shuffle(labels);
    REQUIRE((make_schedule(study, labels, trial) == schedule));
    REQUIRE_THROWS_WITH(make_schedule(study, seat_labels(least - 1), trial), Mentions("wait for 1 more"));
  }
}

TEST_CASE("practice leaves the paid periods exactly as they were") {
  Study study = design({16, 16}, 12, 96);
  const Schedule without = drawn(study, 3);
  add_practice(study, 2);
  Schedule with = drawn(study, 3);
  for (Group& group : with.groups) CHECK(std::erase_if(group.periods, std::mem_fn(&Period::practice)) == 2);
  CHECK(with == without);
}

TEST_CASE("with one stranger to spare, all practice is with that one") {
  Study study = design({8}, 6, 24);
  add_practice(study, 3);
  const Schedule schedule = drawn(study, 1);
  const std::vector<Career> paid = careers_in(schedule);
  const std::vector<Career> practice = careers_in(schedule, true);
  for (std::size_t slot = 0; slot < 8; ++slot) {
    CHECK(distinct(practice[slot].partners) == 1);
    CHECK(std::ranges::count(paid[slot].partners, practice[slot].partners.at(0)) == 0);
  }
}

TEST_CASE("each seat is equally likely to have the first bye") {
  const auto rule = GENERATE(Rule::perfect_stranger, Rule::random_stranger);
  const Study study = design({5}, 1, 2, {.rule = rule, .byes = true});
  std::map<std::string, int> byes;
  for (int seed = 0; seed < 1000; ++seed) {
    const Schedule schedule = drawn(study, seed);
    const std::vector<Career> careers = careers_in(schedule);
    for (int slot = 0; slot < 5; ++slot)
      byes[schedule.slots[slot].label] += careers[slot].games.empty() ? 1 : 0;
  }
  // A fifth each; the standard deviation is 13.
  for (const auto& entry : byes) CHECK(entry.second == Approx(200).margin(52));
}

TEST_CASE("each condition comes equally often in each position, and after each other one") {
  const int conditions = GENERATE(2, 3, 4, 5, 6, 7);
  const int orders = conditions % 2 == 0 ? conditions : 2 * conditions;
  const auto [size, planned, present] =
      GENERATE(std::array{0, 4, 4}, std::array{0, 4, 3}, std::array{2, 6, 5});
  const Schedule schedule = make_schedule(within_design(conditions, planned * orders, size),
                                          seat_labels(present * orders), conditions);
  std::map<std::pair<int, int>, int> positions;
  std::map<std::pair<int, int>, int> successions;
  for (const Group& group : schedule.groups) {
    const std::vector<int> order = order_of_conditions(group);
    for (int block = 0; block < conditions; ++block) {
      ++positions[{block, order.at(block)}];
      if (block > 0) ++successions[{order[block - 1], order[block]}];
    }
  }
  CHECK(std::ssize(positions) == conditions * conditions);
  CHECK(std::ssize(successions) == conditions * (conditions - 1));
  for (const auto& counts : {positions, successions}) {
    for (const auto& entry : counts) CHECK(entry.second == std::ssize(schedule.groups) / conditions);
  }
}

TEST_CASE("the session's seed can give a seat any order of the conditions") {
  const Study study = within_design(4, 8);
  std::set<std::vector<int>> orders;
  for (int seed = 0; seed < 300; ++seed) {
    const Schedule schedule = drawn(study, seed);
    const auto slot = std::ranges::find(schedule.slots, "pc0", &Slot::label);
    orders.insert(order_of_conditions(schedule.groups[slot->group]));
  }
  CHECK(orders.size() == 24);
}

TEST_CASE("a whole session gets one condition, each equally often") {
  Study study = design({4, 4, 4}, 1, 2);
  study.assignment.by = Assignment::By::session;
  REQUIRE(study.open_seats() == 4);
  std::array<int, 3> times{};
  for (int seed = 0; seed < 900; ++seed) {
    const Schedule schedule = drawn(study, seed);
    REQUIRE(schedule.groups.size() == 1);
    ++times.at(schedule.groups[0].periods.at(0).condition);
  }
  // The standard deviation is 14.
  for (const int count : times) CHECK(count == Approx(300).margin(56));
}
