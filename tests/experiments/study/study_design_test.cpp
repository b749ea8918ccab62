#include "experiments/study/review.hpp"
#include "formats/files/game_file.hpp"
#include "game/generator.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

/// `lines` start at line 2, and the conditions follow them.
void check_design_refused(const std::string& lines, int line, const std::string& cause,
                          const std::string& conditions = condition_section("a"),
                          const StudyFiles& files = {}) {
  CAPTURE(lines);
  CHECK_THROWS_WITH(study_of("periods = 1\n" + lines + "\n" + conditions, files),
                    Mentions("study.toml:" + std::to_string(line) + ": ") && Mentions(cause));
}

std::string equal_conditions(int count, int seats) {
  std::string sections;
  for (int i = 0; i < count; ++i) sections += condition_section("c" + std::to_string(i), "task", seats);
  return sections;
}

const std::string within_subjects = "assignment.design = 'within'\n";

std::string design_warnings(const std::string& toml) {
  std::string lines;
  for (const std::string& warning : review_design(study_of(toml)).warnings) lines += warning + "\n";
  return lines;
}

}  // namespace

TEST_CASE("each kind of design knows how many people it needs, and how they were randomised") {
  const auto with = [](const std::string& lines) {
    return study_of("periods = 1\n" + lines + equal_conditions(2, 8));
  };
  CHECK(with("").open_seats() == 16);
  CHECK(with("").assignment.by == Assignment::By::person);
  CHECK(with(within_subjects).open_seats() == 8);
  CHECK(with(within_subjects).paid_periods() == 2);
  CHECK(with("assignment.by = 'session'\n").open_seats() == 8);
  CHECK(with("assignment = { by = 'zone', zones = { z = 'z*', a = 'a*' } }\n").assignment.zones ==
        std::vector<std::string>{"z", "a"});
  const Attendance stated =
      with("attendance = { least = 9, most = 20, small_groups = 'repeat-partners' }\n").attendance;
  CHECK((stated.least == 9 && stated.most == 20 &&
         stated.small_groups == Attendance::SmallGroups::repeat_partners));
}

TEST_CASE("groups play the same games unless the study has them divide the games") {
  const std::string rest = "periods = 3\nmatching.group_size = 4\n" + condition_section("a", "task", 12);
  CHECK(study_of(rest).games.size() == 6);
  CHECK(study_of("games.same_in_groups = false\n" + rest).games.size() == 18);
  CHECK(design_warnings(rest + condition_section("b", "task", 4)).empty());
}

TEST_CASE("practice games follow the paid ones, are of their kind, and stay out of the figures") {
  const GeneratorOptions options{.rows = 3, .columns = 5, .colors = 3, .chips = 3, .rules = {{120, 5, 20}}};
  const std::vector<Game> paid = generate_games(options, 2, 5);
  const std::string rest = "periods = 1\ngames.file = 'g'\n" + condition_section("a");
  const Study without = study_of(rest, {{"g", format_games(paid)}});
  const Study study = study_of("practice.periods = 2\n" + rest, without.files);
  REQUIRE(study.games.size() == 4);
  CHECK(std::vector(study.games.begin(), study.games.begin() + study.paid_games()) == paid);
  const Game& last = study.games.back();
  CHECK(last.id == "practice-2");
  CHECK((last.board.rows() == 3 && last.board.columns() == 5 && last.players.proposer.chips.total() == 3));
  CHECK(last.rules == options.rules);
  CHECK(review_study(study).games.count == 2);
  CHECK(review_study(study).games.equilibrium_mean == review_study(without).games.equilibrium_mean);
  CHECK(parse_study(study.files, study.games).games == study.games);
}

TEST_CASE("a generated practice game is never a paid one, even where the generator offers it") {
  const std::string rest = "periods = 1\npractice.periods = 1\ngames.file = 'g'\n" + condition_section("a");
  std::vector<Game> paid = generate_games({}, 2, 5);
  paid.push_back(study_of(rest, {{"g", format_games(paid)}}).games.back());
  paid.back().id = "once-practice";
  CHECK(study_of(rest, {{"g", format_games(paid)}}).games.back().board != paid.back().board);
}

TEST_CASE("practice games can come from a file") {
  const Study study =
      study_of("periods = 1\npractice = { periods = 1, file = 'p' }\n" + condition_section("a"),
               {{"p", worked_example + swap_example}});
  CHECK(study.games.size() == 3);
  CHECK(study.games.back().id == "worked");
  CHECK(parse_study(study.files, study.games).hash == study.hash);
}

TEST_CASE("practice that cannot be had is refused") {
  const std::string one = condition_section("a");
  check_design_refused("practice.period = 1", 2, "did you mean \"periods\"?");
  check_design_refused("practice.periods = 21", 2, "from 0 to 20");
  check_design_refused("practice.file = 'p'", 2, "practice.periods is missing");
  check_design_refused("practice = { periods = 2, file = 'p' }", 2, "p holds 1", one,
                       {{"p", worked_example}});
  check_design_refused("practice = { periods = 1, file = 'p' }\ngames.file = 'p'", 2,
                       "is the paid game \"worked\"", one, {{"p", worked_example}});
  check_design_refused("practice = { periods = 1, file = 'p' }", 2, "both called \"g1\"", one,
                       {{"p", format_games(generate_games({}, 1, 99))}});
  const std::string chipless =
      R"({"board": ["RB"], "goal": [0, 0], "proposer": {"at": [0, 1], "chips": ""}, )"
      R"("responder": {"at": [0, 1], "chips": ""}})";
  check_design_refused("practice.periods = 1\ngames.file = 'g'", 2, "name some in practice.file", one,
                       {{"g", chipless}});
  check_design_refused("", 7, "practice is the same for all conditions", one + "practice.periods = 1");
}

TEST_CASE("odd numbers need byes, and byes need a matching in which they can rotate") {
  check_design_refused("", 6, "pairs need an even number, or set byes = true",
                       condition_section("a", "task", 5));
  check_design_refused("matching.group_size = 5", 2, "or set byes = true");
  check_design_refused("matching = { group_size = 1, byes = true }", 2, "group_size is 1");
  check_design_refused("matching = { byes = true, rule = 'partner' }", 2, "would get all the byes");
  check_design_refused("matching = { byes = true, roles = 'fixed' }", 2, "would get all the byes");
  const std::string five = "matching.byes = true\n" + condition_section("a", "task", 5);
  CHECK(review_design(study_of("periods = 5\n" + five)).conditions.at(0).rounds == 10);
  CHECK_THROWS_WITH(study_of("periods = 6\n" + five), Mentions("after 5 of the 6 periods"));
}

TEST_CASE("an assignment or a rule of attendance that cannot work is refused") {
  const std::string unequal = condition_section("a") + condition_section("b", "task", 8);
  check_design_refused("assignment.zone = 1", 2, "did you mean \"zones\"?");
  check_design_refused("assignment.by = 'label'", 2, "set matching.file");
  check_design_refused("assignment.zones.a = 'a*'", 2, "no effect unless by = \"zone\"");
  check_design_refused("assignment = { design = 'within', by = 'session' }", 2,
                       "everybody plays every condition");
  check_design_refused("assignment.by = 'session'", 10, "any session may get any condition", unequal);
  check_design_refused("assignment.by = 'zone'", 11, "as many simulated_seats",
                       equal_conditions(2, 4) + "simulated_seats = 1");
  check_design_refused(within_subjects, 11, "the same people play every condition", unequal);
  check_design_refused("attendance.leest = 1", 2, "did you mean \"least\"?");
  check_design_refused("attendance.least = 5", 2, "from 1 to 4");
  check_design_refused("attendance.most = 3", 2, "from 4 to 8");
  check_design_refused("attendance.small_groups = 'byes'", 2, R"("fewer-periods" or "repeat-partners")");
}

TEST_CASE("blocks that cannot be counterbalanced are refused with a cure that works") {
  check_design_refused(within_subjects, 7,
                       "the 6 orders of the conditions; make seats a multiple of 12, such as 24",
                       equal_conditions(3, 16));
  CHECK(study_of("periods = 1\n" + within_subjects + equal_conditions(3, 24)).open_seats() == 24);
  check_design_refused(within_subjects, 7, "set seats to 8 or more, or matching.rule",
                       equal_conditions(2, 4));
  CHECK(study_of("periods = 1\n" + within_subjects + equal_conditions(2, 8)).open_seats() == 8);
  const std::string simulating = "simulated_seats = 1\n";
  check_design_refused(
      within_subjects, 7, "make simulated_seats a multiple of 2",
      condition_section("a", "task", 8) + simulating + condition_section("b", "task", 8) + simulating);
  CHECK_THROWS_WITH(study_of("periods = 501\n" + within_subjects + equal_conditions(2, 4)),
                    Mentions("study.toml:1: ") && Mentions("make 1002; the limit is 1000"));
}

TEST_CASE("a design that is weaker than it looks is warned of") {
  const std::string blocks = "periods = 1\nmatching.group_size = 4\n" + within_subjects;
  CHECK(design_warnings(blocks + equal_conditions(3, 24)).empty());
  CHECK_THAT(design_warnings(blocks + equal_conditions(3, 12)), Mentions("a multiple of 6 groups"));
  CHECK_THAT(design_warnings(blocks + condition_section("a", "task", 8) + condition_section("b", "table", 8)),
             Mentions("sees the task before the table"));
  CHECK(design_warnings("periods = 2\npractice.periods = 1\n" + condition_section("a")).empty());
  CHECK_THAT(design_warnings("periods = 2\npractice.periods = 2\n" + condition_section("a")),
             Mentions("too small for practice partners"));
}
