#include "experiments/schedule/schedule_file.hpp"

#include <sstream>

#include "experiments/schedule/attendance.hpp"
#include "experiments/study/review.hpp"
#include "tests/experiments/schedule/designs.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// Its first line is the third of the study file.
Study written_study(const std::string& csv, const std::string& rest = condition_section("a")) {
  return study_of("periods = 2\nmatching.file = 's.csv'\n" + rest, {{"s.csv", csv}});
}

const std::string four_strangers = "period,proposer,responder\n1,A,B\n1,C,D\n2,B,C\n2,D,A\n";

void check_row_refused(const std::string& csv, int line, const std::string& cause,
                       const std::string& rest = condition_section("a")) {
  CAPTURE(csv.substr(0, 300));
  CHECK_THROWS_WITH(written_study(csv, rest),
                    Mentions("s.csv:" + std::to_string(line) + ": ") && Mentions(cause));
}

}  // namespace

TEST_CASE("a written schedule is played as written, with its places dealt to seats by lot") {
  const Study study =
      written_study("period,proposer,responder,game,note\n1,A,B,g3,first\n1,C,D,g1,\n2,B,C,g4,\n2,D,A,g2,\n");
  CHECK(study.open_seats() == 4);
  CHECK(study.matching.rule == Rule::perfect_stranger);
  const Schedule schedule = make_schedule(study, seat_labels(5), 1);
  CHECK(schedule.groups == std::vector<Group>{{{0, 1, 2, 3},
                                               {{.number = 1, .pairs = {{{0, 1}, 2}, {{2, 3}, 0}}},
                                                {.number = 2, .pairs = {{{1, 2}, 3}, {{3, 0}, 1}}}}}});
  std::set<std::string> first_proposers;
  for (int seed = 0; seed < 60; ++seed)
    first_proposers.insert(make_schedule(study, seat_labels(5), seed).slots[0].label);
  CHECK(first_proposers.size() == 5);
  CHECK(attendance_note(study, seat_labels(5), 1) ==
        "4 of the 5 play as planned; 1, drawn by lot, is an extra.");
  CHECK_THROWS_WITH(make_schedule(study, seat_labels(3), 1), Mentions("needs 4 participants and has 3"));
}

TEST_CASE("a schedule as a spreadsheet saves it, in any order of rows, is the same schedule") {
  const Study messy = written_study(
      "\xEF\xBB\xBFMy schedule;;\r\n\r\nResponder; Period ;PROPOSER\r\n"
      "a;2,0;d\r\n;;\r\n B ;1;A\r\nc;2;b\r\nD;1;C\r\n");
  CHECK(drawn(messy, 1) == drawn(written_study(four_strangers), 1));
}

TEST_CASE("games that a schedule leaves open are dealt as usual") {
  for (const Career& career : careers_in(drawn(written_study(four_strangers), 1))) {
    CHECK(distinct(career.games) == 2);
    for (const int game : career.games) CHECK((game >= 0 && game < 4));
  }
}

TEST_CASE("without a group column, a group is those who are linked by their meetings") {
  const Study linked = written_study("period,proposer,responder\n1,A,C\n1,B,D\n2,A,C\n2,B,D\n");
  CHECK(drawn(linked, 1).groups.size() == 2);
  CHECK(linked.matching.rule == Rule::partner);
  CHECK(linked.matching.roles == Roles::fixed);
  const Study named = written_study("group,period,proposer,responder\nx,1,A,C\nx,1,B,D\nx,2,A,C\nX,2,B,D\n");
  CHECK(drawn(named, 1).groups.size() == 1);
}

TEST_CASE("a printed schedule reads back as the same pairs, byes, blocks, practice and games") {
  const std::string rest = "practice.periods = 1\nassignment.design = 'within'\n" +
                           condition_section("a", "task", 10) + "simulated_seats = 2\n" +
                           condition_section("=b, c", "task", 10) + "simulated_seats = 2\n";
  const Study study = study_of("periods = 2\nmatching.byes = true\n" + rest);
  const auto rows_of = [](const std::string& csv) {
    std::multiset<std::string> rows;
    std::istringstream lines(csv);
    // Groups are numbered anew.
    for (std::string line; std::getline(lines, line);) rows.insert(line.substr(line.find(',')));
    return rows;
  };
  for (int seed = 0; seed < 10; ++seed) {
    Schedule schedule = drawn(study, seed);
    for (int slot = 0; slot < 10; ++slot) {
      if (!schedule.slots[slot].label.empty()) schedule.slots[slot].label = "P" + std::to_string(slot);
    }
    const std::string csv = format_schedule(schedule, study);
    const Study written = written_study(csv, rest);
    CHECK(written.open_seats() == 8);
    CHECK(rows_of(csv).size() == 1 + 2 * 6 * 3);
    CHECK(rows_of(format_schedule(*written.written->places, written)) == rows_of(csv));
    CHECK(written.written->places->groups[0].periods[3].practice);
    CHECK(parse_study(written.files, written.games).hash == written.hash);
  }
}

TEST_CASE("by label, the schedule's names are the seats, and bots stand in for absent ones") {
  const Study study = written_study(four_strangers, "assignment.by = 'label'\n" + condition_section("a"));
  const std::vector<std::string> labels{"d", "c", "e", "b", "a"};
  CHECK(make_schedule(study, labels, 1).slots == std::vector<Slot>{{0, "a"}, {0, "b"}, {0, "c"}, {0, "d"}});
  CHECK_THAT(attendance_note(study, labels, 1), Mentions("1, not in the schedule, is an extra"));
  CHECK_THROWS_WITH(make_schedule(study, {"a", "b", "e", "f"}, 1), Mentions(R"(needs the seats "C", "D")"));
  CHECK(make_schedule(study, {"a", "b", "bot-001", "d"}, 1).slots[2].label == "bot-001");
}

TEST_CASE("uneven byes, a game seen twice and unshared games in a written schedule are warned of") {
  CHECK(review_study(written_study(four_strangers)).warnings.empty());
  const Study study = written_study(
      "group,period,condition,proposer,responder,game\n1,1,a,A,B,g1\n1,2,a,B,A,g1\n1,1,a,C,bye,\n"
      "2,1,b,D,E,g1\n2,2,b,E,D,g2\n",
      condition_section("a", "task", 3) + condition_section("b", "task", 2));
  CHECK(review_study(study).warnings ==
        std::vector<std::string>{"in s.csv, condition \"a\" plays only 1 of the 2 games",
                                 "in s.csv, somebody plays a game twice",
                                 "in s.csv, somebody has 2 more byes than another of their group"});
}

TEST_CASE("a wrong cell of a schedule is refused at its line") {
  const std::string head = "period,proposer,responder,game,practice\n1,A,B,,0\n";
  const auto row = [&](const std::string& cells, const std::string& cause) {
    check_row_refused(head + cells, 3, cause, "practice.periods = 1\n" + condition_section("a"));
  };
  row("one,C,D,,0", "column \"period\" should be a number");
  row("0,C,D,,0", "a whole number from 1");
  row("1.5,C,D,,0", "a whole number from 1");
  row("3,C,D,,0", "paid period 3, and the study has 2; raise periods");
  row("2,C,D,,1", "practice period 2, and the study has 1; raise practice.periods");
  row("1,C,D,,perhaps", "column \"practice\"");
  row("1,,bye,,0", "names nobody");
  row("1,C," + std::string(101, 'x') + ",,0", "at most 100 bytes");
  row("1,C,D,g99,0", "the id of a game, such as \"g1\"");
  row("1,C,D,practice-1,0", "is a practice game, and this period is paid");
  row("1,C,D,g1,1", "is a paid game, and this period is practice");
  check_row_refused("group,period,proposer,responder\n,1,A,B", 2, "the group is empty");
  check_row_refused("condition,period,proposer,responder\nz,1,A,B", 2, "one of the study's (\"a\")");
  check_row_refused("period,proposer,responder,practise\n1,A,B,1", 1, "did you mean \"practice\"?");
  CHECK_THROWS_WITH(written_study("period,proposer,responder\n"),
                    Mentions("s.csv:") && Mentions("has no rows"));
  CHECK_THROWS_WITH(written_study(four_strangers, condition_section("a") + condition_section("b")),
                    Mentions("s.csv") && Mentions("condition"));
}

TEST_CASE("rows of a schedule that contradict each other are refused") {
  const std::string head = "period,proposer,responder\n";
  check_row_refused(head + "1,A,a", 2, "both proposer and responder");
  check_row_refused(head + "1,A,B\n1,C,A", 3, "\"A\" is also in period 1 on line 2");
  check_row_refused(head + "1,A,B\n2,C,D", 3, "has period 2 but not the one before");
  check_row_refused(head + "1,A,B\n2,A,", 3, "has no pair in period 2");
  check_row_refused("group," + head + "1,1,A,B\n2,2,A,C", 3,
                    R"(in group "2" here and in group "1" on line 2)");

  const std::string two = "practice.periods = 1\n" + condition_section("a") + condition_section("b");
  const std::string columns = "condition,practice," + head;
  check_row_refused(columns + "a,0,1,A,B\nb,0,1,C,D\na,0,2,A,C", 3, "in condition \"a\" on line 2", two);
  check_row_refused(columns + "a,0,1,A,B\nb,0,2,A,B", 3, "set assignment.design = \"within\"", two);
  check_row_refused(columns + "a,0,1,A,B\nb,1,1,A,B", 3, "no paid period in condition \"b\" follows", two);

  std::string crowd = head;
  for (int i = 0; i <= 10'000; ++i) crowd += "1,a" + std::to_string(i) + ",b" + std::to_string(i) + "\n";
  check_row_refused(crowd, 10'002, "more people than the limit of 20000");
}

TEST_CASE("a study file that disagrees with its schedule is refused") {
  const auto refused = [](const std::string& csv, const std::string& rest, int line,
                          const std::string& cause) {
    CAPTURE(csv, rest);
    CHECK_THROWS_WITH(written_study(csv, rest),
                      Mentions("study.toml:" + std::to_string(line) + ": ") && Mentions(cause));
  };
  const std::string one = condition_section("a");
  refused("period,proposer,responder\n1,A,B\n1,C,D\n2,B,C\n2,D,AA\n", one, 6, "seats is 4, but s.csv has 5");
  refused(four_strangers, one + "simulated_seats = 1", 7, "simulated_seats is 1, but s.csv has 0");
  refused("period,proposer,responder\n1,A,B\n1,C,D\n", one, 1, "in one condition is 1");
  refused(four_strangers, "practice.periods = 1\n" + one, 3, "practises in one condition is 0");
  refused("period,condition,proposer,responder\n1,a,A,B\n1,a,C,D\n", one + condition_section("b"), 8,
          "nobody in s.csv plays condition \"b\"");
  refused(four_strangers, "matching.rule = 'partner'\n" + one, 3, "remove one of rule and matching.file");
  refused(four_strangers, "attendance.least = 2\n" + one, 3, "remove one of least and matching.file");
  refused(four_strangers, "assignment.by = 'session'\n" + one, 3, "the schedule file gives the conditions");
}
