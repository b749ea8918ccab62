#include "experiments/schedule/attendance.hpp"

#include "tests/experiments/schedule/designs.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

std::string note_for(const Study& study, int present) {
  return attendance_note(study, seat_labels(present), 1);
}
std::vector<int> groups_for(const Study& study, int present) {
  return turnout_of(study, seat_labels(present), 1).groups;
}

}  // namespace

TEST_CASE("the published design starts with half or more of its people, and stays perfect strangers") {
  const Study study = design({16, 16}, 12, 96);
  CHECK(note_for(study, 32) == "All 32 play as planned.");
  CHECK(note_for(study, 33) == "32 of the 33 play as planned; 1, drawn by lot, is an extra.");
  CHECK(note_for(study, 28) == "All 28 play, in 2 groups of 14.");
  CHECK(
      note_for(study, 22) ==
      "20 of the 22 play, in 2 groups of 10; 2, drawn by lot, are extras. They play 9 of the 12 periods, so "
      "that nobody meets anybody twice.");
  CHECK(groups_for(study, 16) == std::vector{8, 8});
  CHECK_THROWS_WITH(note_for(study, 15),
                    "the study needs at least 16 participants and has 15; wait for 1 more");
}

TEST_CASE("a study may keep its periods and repeat partners") {
  Study study = design({16, 16}, 12, 96);
  study.attendance.small_groups = Attendance::SmallGroups::repeat_partners;
  CHECK(note_for(study, 20) == "All 20 play, in 2 groups of 10. Partners repeat after period 9 of 12.");
}

TEST_CASE("byes let more play, but never give one condition more pairs") {
  const Study study = design({16, 16}, 9, 96, {.byes = true});
  CHECK(note_for(study, 21) ==
        "All 21 play, in 1 group of 11 and 1 group of 10. Members of an odd group take turns to sit out.");
  CHECK(groups_for(study, 22) == std::vector{11, 11});
  CHECK(groups_for(study, 23) == std::vector{11, 11});
  CHECK(groups_for(study, 33) == std::vector{16, 16});
}

TEST_CASE("a study can insist on everybody, or take more than it planned") {
  Study study = design({8, 8}, 3, 12);
  study.attendance = {.least = 16, .most = 22};
  CHECK_THROWS_WITH(note_for(study, 14), "the study needs 16 participants and has 14; wait for 2 more");
  CHECK(groups_for(study, 19) == std::vector{8, 8});
  CHECK(groups_for(study, 30) == std::vector{10, 10});
  study.matching.group_size = 4;
  study.attendance.most = 32;
  CHECK(groups_for(study, 25) == std::vector<int>(6, 4));
}

TEST_CASE("groups become fewer or smaller, whichever plays more rounds") {
  const Study study = design({24, 24}, 7, 28, {.group_size = 8});
  // Two groups of 8 play 56 rounds a condition; three of 6 run out of strangers after 45.
  CHECK(groups_for(study, 40) == std::vector<int>(4, 8));
  // With 5 periods it is 40 against 45.
  CHECK(groups_for(design({24, 24}, 5, 28, {.group_size = 8}), 40) == std::vector<int>(6, 6));
}

TEST_CASE("unequal conditions shrink in proportion") {
  CHECK(groups_for(design({16, 8}, 1, 8), 19) == std::vector{12, 6});
}

TEST_CASE("every condition needs a pair, whatever the least number") {
  Study study = design({4, 4, 4}, 1, 2);
  study.attendance.least = 1;
  CHECK_THROWS_WITH(note_for(study, 5), Mentions("needs at least 6"));
}

TEST_CASE("each person keeps a simulated partner when fewer come") {
  Study study = design({20}, 2, 2, {.rule = Rule::partner, .group_size = 2});
  study.conditions[0].simulated_seats = 10;
  const Schedule schedule = make_schedule(study, seat_labels(7), 1);
  REQUIRE(schedule.groups.size() == 7);
  for (const Group& group : schedule.groups)
    CHECK(schedule.slots[group.slots[0]].label.empty() != schedule.slots[group.slots[1]].label.empty());
}
