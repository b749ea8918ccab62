#include "experiments/study/shipped.hpp"
#include "game/generator.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

TEST_CASE("a study needs only its periods and a condition") {
  const Study study = study_of("periods = 3\n" + condition_section("a"));
  CHECK(study.matching.rule == Matching::Rule::perfect_stranger);
  CHECK(study.matching.roles == Matching::Roles::balanced);
  CHECK(study.games == generate_games({}, 6, 1));
  REQUIRE(study.conditions.size() == 1);
  CHECK(study.conditions[0].time == TimeLimits{0, 0, 0});
  CHECK(study.conditions[0].feedback == Feedback{true, true, true});
  CHECK_FALSE(study.conditions[0].confirm);
  CHECK(study.conditions[0].history);
}

TEST_CASE("a condition inherits the study's settings, and changes only those that it names") {
  const Study study = study_of(R"(name = "Über"
periods = 2
confirm = true
time = { propose = 90, respond = 1.5, result = 0.0001 }
feedback.other_score = false
matching = { rule = "partner", roles = "fixed", group_size = 2 }
[texts]
act.accept = "Yes"
"act.reject" = "No"
)" + condition_section("a") + R"(simulated_seats = 1
confirm = false
history = false
time.propose = 0
feedback.fate = false
texts = "a.toml"
)" + condition_section("b", "table", 6),
                               {{"a.toml", "[act]\naccept = 'Ναι'"}});
  CHECK(study.name == "Über");
  CHECK(study.open_seats() == 9);
  CHECK(study.matching.rule == Matching::Rule::partner);
  CHECK(study.matching.roles == Matching::Roles::fixed);
  CHECK(study.matching.group_size == 2);
  using Texts = std::map<std::string, std::string>;
  const Condition& a = study.conditions.at(0);
  CHECK(a.time == TimeLimits{0, 1500, 1});
  CHECK(a.feedback == Feedback{false, true, false});
  CHECK((!a.confirm && !a.history));
  CHECK(a.texts == Texts{{"act.accept", "Ναι"}, {"act.reject", "No"}});
  const Condition& b = study.conditions.at(1);
  CHECK(b.view == ViewKind::table);
  CHECK(b.time == TimeLimits{90'000, 1500, 1});
  CHECK(b.feedback == Feedback{true, true, false});
  CHECK((b.confirm && b.history));
  CHECK(b.texts == Texts{{"act.accept", "Yes"}, {"act.reject", "No"}});
}

TEST_CASE("a table condition never holds a text about the task") {
  const Study study = study_of("periods = 1\ntexts.task.goal = 'Flag'\n" + condition_section("a") +
                               condition_section("b", "table"));
  CHECK(study.conditions[0].texts.at("task.goal") == "Flag");
  CHECK(study.conditions[1].texts.empty());
}

TEST_CASE("a condition can have its own populations file") {
  const std::string toml =
      "periods = 1\n" + condition_section("a") + "populations = 'p.toml'\n" + condition_section("b");
  const Study study =
      study_of(toml, {{"p.toml", std::string(shipped_study_files().at("task-vs-table/populations.toml"))}});
  CHECK(study.conditions[0].populations_file == "p.toml");
  CHECK(study.conditions[1].populations_file.empty());
  CHECK_THROWS_WITH(study_of(toml, {{"p.toml", "\nbanana = 1"}}), Mentions("p.toml:2:"));
}

TEST_CASE("every setting of the generator reaches it") {
  const Study study = study_of(R"(periods = 1
seed = 9000000000
[games]
order = "listed"
count = 20
rows = 3
columns = 5
colors = 3
chips = 5
movement = "best-score"
scoring = { goal = 120, chip = 5, distance = 20 }
id_prefix = "x"
dependencies = ["proposer", "both"]
mutual_benefit = false
balance = true
equilibrium_mean = { proposer = 80, responder = 40.5 }
)" + condition_section("a"));
  const GeneratorOptions options{.rows = 3,
                                 .columns = 5,
                                 .colors = 3,
                                 .chips = 5,
                                 .rules = {{120, 5, 20}, Movement::best_score},
                                 .id_prefix = "x",
                                 .dependencies = {Dependency::proposer, Dependency::both},
                                 .mutual_benefit = false,
                                 .balance = true,
                                 .equilibrium_mean = BySide<double>{80, 40.5}};
  CHECK(study.games == generate_games(options, 20, 9'000'000'000));
  CHECK(study.game_order == GameOrder::listed);
}

TEST_CASE("stored games take the place of the generator's") {
  const Study study = study_of("periods = 2\n" + condition_section("a"));
  CHECK(parse_study(study.files, study.games).hash == study.hash);
  const std::vector<Game> others = generate_games({}, 4, 99);
  CHECK(parse_study(study.files, others).games == others);
  CHECK(parse_study(study.files, others).hash != study.hash);
}

TEST_CASE("a study's files stand alone, and its hash depends on their bytes but not on their place") {
  const std::string toml = "periods = 1\ngames.file = '..\\common/./g.jsonl'\n" + condition_section("a");
  const Scratch scratch;
  scratch.write("common/g.jsonl", worked_example);
  scratch.write("deep/common/g.jsonl", worked_example);
  const Study here = load_study(scratch.write("one/study.toml", toml));
  const std::string moved = scratch.write("deep/two/renamed.toml", toml);
  CHECK(here.files == StudyFiles{{"study.toml", toml}, {"_parent/common/g.jsonl", worked_example}});
  CHECK(load_study(moved).hash == here.hash);
  CHECK(load_study(scratch.path("one")).hash == here.hash);
  CHECK(parse_study(here.files).hash == here.hash);
  CHECK(parse_study(here.files, here.games).hash == here.hash);
  scratch.write("deep/common/g.jsonl", worked_example + "\n");
  CHECK(load_study(moved).hash != here.hash);
}

TEST_CASE("a study saved on Windows, with words in capitals, is the same design") {
  const Study study = study_of(
      "\xEF\xBB\xBFperiods = 3\r\n\r\nmatching.rule = 'Random Stranger'\r\n[[conditions]]\r\nname = ' a '\r\n"
      "view = 'TABLE'\r\nseats = 4");
  CHECK(study.periods == 3);
  CHECK(study.matching.rule == Matching::Rule::random_stranger);
  CHECK(study.conditions.at(0).name == "a");
  CHECK(study.conditions.at(0).view == ViewKind::table);
}
