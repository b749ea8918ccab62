#include "experiments/schedule/attendance.hpp"
#include "experiments/schedule/seat_labels.hpp"
#include "game/random.hpp"
#include "tests/experiments/schedule/designs.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

Study zoned_study(const std::string& lines, int seats = 4) {
  return study_of("periods = 1\n[assignment]\nby = 'zone'\n" + lines + "\n" +
                  condition_section("x", "task", seats) + condition_section("y", "task", seats));
}

const std::string two_zones = "zones = { left = 'a*', right = 'b*' }\n";
const std::vector<std::string> full_room{"a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4"};

}  // namespace

TEST_CASE("a zone names labels, ranges and starts, in any letter case and with any padding") {
  const Assignment assignment =
      zoned_study("zones.window = ['PC01..PC03', 'pc 7 .. 9', 'Desk']\nzones.door = ['B*', 12, 'pc10']")
          .assignment;
  for (const char* label : {"pc1", "pc003", "Pc02", "pc 8", "desk", " DESK "})
    CHECK(zone_of(assignment, label) == 0);
  for (const char* label : {"b", "B17", "back row", "012", "pc10"}) CHECK(zone_of(assignment, label) == 1);
  for (const char* label : {"pc4", "pc8", "pc100", "ab", "desk2", "120", "bot-001"})
    CHECK_FALSE(zone_of(assignment, label));
}

TEST_CASE("a zone gets one condition, drawn fairly, and zones of unequal size still fill the conditions") {
  const Study study = zoned_study("zones = { a = 'a1..a2', b = 'b1..b4', c = 'c1..c2', d = 'd1..d4' }", 6);
  std::vector<std::string> labels{"a1", "a2", "b1", "b2", "b3", "b4", "c1", "c2", "d1", "d2", "d3", "d4"};
  std::map<std::pair<int, int>, int> draws;
  for (int seed = 0; seed < 400; ++seed) {
    const Schedule schedule = make_schedule(study, labels, seed);
    const auto conditions = conditions_by_label(schedule);
    REQUIRE(conditions.size() == 12);
    for (const auto& [label, condition] : conditions)
      REQUIRE(condition == conditions.at(label.substr(0, 1) + "1"));
    ++draws[{conditions.at("a1"), conditions.at("b1")}];
    Random(seed).shuffle(labels);
    REQUIRE((make_schedule(study, labels, seed) == schedule));
  }
  CHECK(draws.size() == 4);
  // The standard deviation is 9.
  for (const auto& entry : draws) CHECK(entry.second == Approx(100).margin(35));
}

TEST_CASE("the emptiest zone sets the size of every condition") {
  const Study study = zoned_study(two_zones);
  CHECK(attendance_note(study, {"a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3"}, 1) ==
        "4 of the 8 play, in 2 groups of 2; 4, drawn by lot, are extras.");
  CHECK_THROWS_WITH(make_schedule(study, {"a1", "a2", "a3", "a4", "b1"}, 1),
                    Mentions("at least 2 participants, and that of zone \"right\" has 1"));
}

TEST_CASE("a seat in no zone stops the start, is an extra, or fills a gap, as the study says") {
  std::vector<std::string> labels = full_room;
  labels.back() = "laptop";
  CHECK_THROWS_WITH(make_schedule(zoned_study(two_zones), labels, 1),
                    Mentions("no zone of the study has the seat \"laptop\""));

  const Study extra = zoned_study(two_zones + "unzoned = 'extra'");
  CHECK_FALSE(conditions_by_label(make_schedule(extra, labels, 1)).contains("laptop"));
  CHECK_THAT(attendance_note(extra, labels, 1), Mentions("\"laptop\", in no zone, is an extra"));

  const Study anywhere = zoned_study(two_zones + "unzoned = 'anywhere'");
  const auto conditions = conditions_by_label(make_schedule(anywhere, labels, 1));
  CHECK(conditions.at("laptop") == conditions.at("b1"));
  labels.emplace_back("b4");
  CHECK_FALSE(conditions_by_label(make_schedule(anywhere, labels, 1)).contains("laptop"));
}

TEST_CASE("bots fill every zone, though their labels start like one of them") {
  CHECK(conditions_by_label(make_schedule(zoned_study(two_zones), rehearsal_labels(8), 1)).size() == 8);
}

TEST_CASE("zones that cannot work are refused at their line") {
  const auto refused = [](const std::string& lines, int line, const std::string& cause) {
    CAPTURE(lines);
    CHECK_THROWS_WITH(zoned_study(lines),
                      Mentions("study.toml:" + std::to_string(line) + ": ") && Mentions(cause));
  };
  refused("", 3, "2 conditions need 2 zones, or a multiple, and there are 0");
  refused("zones = { a = 'a*', b = 'b*', c = 'c*' }", 4, "there are 3");
  refused(two_zones + "unzoned = 'ignore'", 5, "\"refuse\", \"extra\" or \"anywhere\"");
  refused("zones.a = 'a*'\nzones.b = 'b1-b4'", 4, "may draw zones with seats for 1; add seats");
  const auto second = [&](const std::string& value, const std::string& cause) {
    refused("zones.a = ['a1..a4', 'x*']\nzones.b = " + value, 5, cause);
  };
  second("'A04..A09'", R"("a04" is in the zones "a" and "b")");
  second("'x1..x4'", R"("x1" is in the zones "a" and "b")");
  second("'xy*'", R"("xy*" is in the zones "a" and "b")");
  second("[]", "has no seats");
  second("' '", "names no seat");
  second("true", "a list of seats");
  second("'b1, b2'", "needs its own quotes");
  second("'*b'", "has a * that");
  second("'b4..b1'", "runs backwards");
  second("'b1..c4'", "the same word with two numbers");
  second("'b1..b99999999999'", "the same word with two numbers");
  second("'b1..b999999'", "the limit of 40000");
  second("['b1..b30000', 'c1..c30000']", "the zones have more seats than the limit");
}
