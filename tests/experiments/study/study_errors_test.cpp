#include "formats/files/file.hpp"
#include "game/error.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

void check_refused(const std::string& toml, int line, const std::string& cause) {
  CAPTURE(toml.substr(0, 300));
  CHECK_THROWS_AS(study_of(toml), InputError);
  CHECK_THROWS_WITH(study_of(toml), Mentions("study.toml:" + std::to_string(line) + ": ") && Mentions(cause));
}

/// `setting` is line 2 of an otherwise sound study.
void check_setting_refused(const std::string& setting, const std::string& cause) {
  check_refused("periods = 2\n" + setting + "\n" + condition_section("a"), 2, cause);
}

}  // namespace

TEST_CASE("a newer format is refused as such, whatever keys it has") {
  check_refused("novelty = 1\nformat = 2", 2, "use a newer ctlab");
}

TEST_CASE("a misspelt key is refused in every section") {
  check_refused("period = 2\n" + condition_section("a"), 1, "did you mean \"periods\"?");
  check_refused("periods = 2\n[[condition]]", 2, "did you mean \"conditions\"?");
  check_refused("periods = 2\n" + condition_section("a") + "simulated = 1", 6, "simulated_seats");
  check_setting_refused("matching.role = 'fixed'", "did you mean \"roles\"?");
  check_setting_refused("time.proposer = 1", "did you mean \"propose\"?");
  check_setting_refused("feedback.own-score = true", "did you mean \"own_score\"?");
  check_setting_refused("games.colours = 3", "did you mean \"colors\"?");
  check_setting_refused("games.scoring.chips = 3", "did you mean \"chip\"?");
  check_setting_refused("games.equilibrium_mean.propose = 3", "did you mean \"proposer\"?");
}

TEST_CASE("missing and misplaced parts are named") {
  check_refused(condition_section("a"), 1, "periods is missing");
  check_refused("periods = 2", 1, "no conditions");
  check_refused("periods = 2\n[conditions]", 2, "double brackets");
  check_refused("periods = 2\n[[conditions]]\nname = 'a'\nseats = 4", 2, "conditions.view is missing");
  check_refused("periods = 2\n" + condition_section("a") + "periods = 3", 6, "same for all conditions");
}

TEST_CASE("values out of range are refused") {
  check_refused("periods = 0", 1, "from 1 to 1000");
  check_setting_refused("seed = -1", "0 or more");
  check_setting_refused("time.propose = -5", "from 0 to 86400");
  check_setting_refused("name = \"a\\nb\"", "one line");
  check_setting_refused("matching.rule = 'stranger'",
                        R"("perfect-stranger", "random-stranger" or "partner")");
  check_refused("periods = 1\n" + condition_section("a", "tabel"), 4, "not the text \"tabel\"");
  check_refused("periods = 1\n" + condition_section(" "), 3, "1 to 60 bytes");
  check_refused("periods = 1\n" + condition_section("a") + condition_section("A"), 7,
                "two conditions are called");
  check_refused("periods = 1\n" + condition_section("a") + "simulated_seats = 5", 6, "from 0 to 4");
}

TEST_CASE("a matching that cannot exist is refused with a cure that works") {
  check_refused("periods = 2\n" + condition_section("table", "table", 15), 5,
                "condition \"table\" has 15 seats; pairs need an even number");
  check_setting_refused("matching.group_size = 3", "pairs need an even number");
  check_refused("periods = 2\nmatching.group_size = 4\n" + condition_section("a", "task", 6), 6,
                "groups of 4");

  check_refused("periods = 4\n" + condition_section("a"), 5, "set seats to 6 or more, periods to 3");
  check_refused("periods = 5\n" + condition_section("a"), 5, "set seats to 6 or more");
  CHECK(study_of("periods = 5\n" + condition_section("a", "task", 6)).periods == 5);

  const std::string fixed = "periods = 3\nmatching.roles = 'fixed'\n";
  check_refused(fixed + condition_section("a"), 6, "set seats to 6 or more, periods to 2");
  CHECK(study_of(fixed + condition_section("a", "task", 6)).periods == 3);
  check_refused("periods = 2\nmatching.group_size = 2\n" + condition_section("a"), 6,
                "matching.group_size to 4");
}

TEST_CASE("a study past the limits of size is refused") {
  check_refused("periods = 1\n" + condition_section("a", "task", 20'002), 5, "from 2 to 20000");
  check_refused("periods = 1\n" + condition_section("a", "task", 20'000) + condition_section("b"), 9,
                "20004 seats; the limit is 20000");
  check_refused("periods = 101\n" + condition_section("a", "task", 20'000), 1, "1010000 rounds");
  check_setting_refused("games.count = 100001", "from 1 to 100000");
  std::string many = "periods = 1\n";
  for (int i = 0; i < 65; ++i) many += condition_section(std::to_string(i));
  check_refused(many, 258, "65 conditions; the limit is 64");
}

TEST_CASE("games that cannot be had are refused") {
  check_setting_refused("games.rows = 17", "from 1 to 16");
  check_setting_refused("games.dependencies = []", "is empty");
  check_setting_refused("games.dependencies = ['nobody']", "\"neither\"");
  check_setting_refused("games.equilibrium_mean.proposer = 98", "responder is missing");
  check_setting_refused("games = { colors = 8, chips = 40 }", "cannot generate the games");
  check_setting_refused("games = { file = 'g.jsonl', rows = 5 }", "remove one of rows and file");
  CHECK_THROWS_WITH(study_of("periods = 1\ngames.file = 'g.jsonl'\n" + condition_section("a"),
                             {{"g.jsonl", worked_example + "{}"}}),
                    Mentions("g.jsonl:2:"));
}

TEST_CASE("texts are checked against the usual ones") {
  check_setting_refused("texts.act.acept = 'Yes'", "did you mean \"act.accept\"?");
  check_setting_refused("texts.banana = 'Yes'", "lists them all");
  check_setting_refused("texts.act.accept = 1", "text in quotes");
  check_setting_refused("texts.act.accept = 'Take {points}'", "it takes no placeholders");
  check_setting_refused("texts.header.round = 'Runde {Nummer}'", "it can use {count}, {number}");
  check_setting_refused("texts = { act.accept = 'a', 'act.accept' = 'b' }", "set twice");
  check_setting_refused("texts.act.accept = '" + std::string(4001, 'a') + "'", "the limit is 4000");
  CHECK_THROWS_WITH(
      study_of("periods = 1\ntexts = 't.toml'\n" + condition_section("a"), {{"t.toml", "\n\nx = 'y'"}}),
      Mentions("t.toml:3:"));
}

TEST_CASE("a file that cannot be used is refused at the line that names it") {
  check_setting_refused("texts = 'absent.toml'", "absent.toml: it is not among the study's files");
  check_setting_refused("texts = ''", "must name a file");
  check_setting_refused("texts = './study.toml'", "is reserved");
  check_setting_refused("games.file = '/studies/g.jsonl'", "ties the study to one computer");
  check_setting_refused("games.file = 'C:\\g.jsonl'", "ties the study to one computer");

  const Scratch scratch;
  const std::string file =
      scratch.write("my.toml", "periods = 1\ntexts = 't.toml'\n" + condition_section("a"));
  CHECK_THROWS_WITH(load_study(file),
                    Mentions(file + ":2: " + scratch.path("t.toml")) && Mentions("No such file"));
  scratch.write("t.toml", std::string(megabyte + 1, '\n'));
  CHECK_THROWS_WITH(load_study(file), Mentions("limit of 1 MB"));
  CHECK_THROWS_WITH(load_study(scratch.path("absent.toml")), Mentions("absent.toml: cannot read it"));
}
