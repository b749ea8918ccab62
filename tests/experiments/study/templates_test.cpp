#include "experiments/study/templates.hpp"

#include <regex>

#include "experiments/study/review.hpp"
#include "formats/files/game_file.hpp"
#include "formats/wire/texts.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

TEST_CASE("each template stands alone, has the shipped study's games, and has no confound") {
  REQUIRE(study_templates().size() == 14);
  for (const StudyTemplate& shipped : study_templates()) {
    CAPTURE(shipped.name);
    const StudyFiles files = template_files(shipped.name);
    CHECK_THAT(files.at("study.toml"), !Mentions("../"));
    const Study study = parse_study(files);
    CHECK(study.files == files);
    CHECK(study.games ==
          load_study(source_path("experiments/studies/" + shipped.name + "/study.toml")).games);
    const Review review = review_study(study);
    for (const Difference& difference : review.differences)
      CHECK((difference.setting == "instructions" || difference.setting == "quiz" ||
             difference.setting == "agent_seats" || difference.setting == "adviser" ||
             difference.setting == "preferences" || difference.setting == "delegate" ||
             difference.setting == "affect.support" || difference.setting == "protocol"));
    for (const std::string& warning : review.warnings)
      CHECK_THAT(warning, Mentions("[FILL IN") || Mentions("simulated") || Mentions("people can tell"));
  }
}

TEST_CASE("the published study has the paper's design, and three-views adds a condition to it") {
  const Study published = parse_study(template_files("task-vs-table"));
  const Study three = parse_study(template_files("three-views"));
  REQUIRE(published.conditions.size() == 2);
  REQUIRE(three.conditions.size() == 3);
  CHECK(three.games == published.games);
  for (const Study& study : {published, three}) {
    CHECK(study.periods == 12);
    CHECK(study.practice_periods == 2);
    CHECK(std::vector(study.games.begin(), study.games.end() - 2) ==
          parse_games(study.files.at("games.jsonl"), "games.jsonl"));
    CHECK(study.matching.rule == Matching::Rule::perfect_stranger);
    for (std::size_t i = 0; i < study.conditions.size(); ++i) {
      const Condition& condition = study.conditions[i];
      CHECK(condition.view == static_cast<ViewKind>(i));
      CHECK(condition.name == name_of(condition.view));
      CHECK(condition.seats == 16);
      CHECK(condition.time == TimeLimits{});
    }
  }
  const GamesPlayed games = review_study(published).games;
  CHECK(games.count == 96);
  CHECK(games.equilibrium_mean.proposer == Approx(98).margin(5));
  CHECK(games.equilibrium_mean.responder == Approx(36).margin(5));
}

TEST_CASE("the play study seats one person, and one line sets its view") {
  const std::string toml = template_files("play").at("study.toml");
  const Study study =
      study_of(std::regex_replace(toml, std::regex("\nview = \"task\"\n"), "\nview = \"table\"\n"));
  CHECK(study.open_seats() == 1);
  CHECK(study.conditions.at(0).view == ViewKind::table);
}

TEST_CASE("the settings that a template shows as comments work when their # is removed") {
  StudyFiles files = template_files("task-vs-table");
  files["texts.toml"] = std::regex_replace(files["texts.toml"], std::regex("\n# \""), "\n\"");
  files["study.toml"] = std::regex_replace(files["study.toml"], std::regex("\nfile = .*"), "");
  files["study.toml"] = std::regex_replace(files["study.toml"], std::regex("\n# (\\w+ = )"), "\n$1");
  const Study study = parse_study(files);
  CHECK(study.games_file.empty());
  CHECK(review_study(study).games.equilibrium_mean.proposer == Approx(98).margin(1));
  const auto& usual = wire::default_texts();
  CHECK(study.conditions.at(0).texts == std::map<std::string, std::string>(usual.begin(), usual.end()));
}
