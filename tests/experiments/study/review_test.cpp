#include "experiments/study/review.hpp"

#include "experiments/study/study_texts.hpp"
#include "formats/wire/texts.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

std::string warnings_of(const std::string& toml) {
  std::string lines;
  for (const std::string& warning : review_study(study_of(toml)).warnings) lines += warning + "\n";
  return lines;
}

}  // namespace

TEST_CASE("the games that are played are summarised, and the rest left out") {
  const std::string rest = "games = { file = 'g', order = 'listed' }\nmatching.rule = 'partner'\n" +
                           condition_section("a", "task", 2);
  const StudyFiles files{{"g", swap_example + worked_example}};
  const GamesPlayed both = review_study(study_of("periods = 2\n" + rest, files)).games;
  CHECK(both.count == 2);
  CHECK(both.dependencies == std::array{0, 0, 1, 1});
  CHECK(both.equilibrium_mean == BySide<double>{52.5, 52.5});
  const GamesPlayed first = review_study(study_of("periods = 1\n" + rest, files)).games;
  CHECK(first.count == 1);
  CHECK(first.equilibrium_mean == BySide<double>{105, 105});
}

TEST_CASE("every difference between conditions other than the view is listed") {
  const std::string same =
      "periods = 1\ntime.respond = 20\ntexts.task.goal = 'Flag'\n" + condition_section("a");
  CHECK(review_study(study_of(same + condition_section("b", "table") + "time.respond = 20.0"))
            .differences.empty());

  const Study study = study_of(same + condition_section("b", "task-with-payoffs", 6) + R"(simulated_seats = 1
time = { propose = 1.5, respond = 0, result = 8 }
feedback = { fate = false, own_score = false, other_score = false }
confirm = true
history = false
texts = { act.accept = "Yes", act.reject = "Reject", task.goal = "Home" }
)");
  CHECK(review_study(study).differences ==
        std::vector<Difference>{{"seats", {"4", "6"}},
                                {"simulated_seats", {"0", "1"}},
                                {"time.propose", {"no limit", "1.5 s"}},
                                {"time.respond", {"20 s", "no limit"}},
                                {"time.result", {"no limit", "8 s"}},
                                {"feedback.fate", {"true", "false"}},
                                {"feedback.own_score", {"true", "false"}},
                                {"feedback.other_score", {"true", "false"}},
                                {"confirm", {"false", "true"}},
                                {"history", {"true", "false"}},
                                {"texts.act.accept", {"\"Accept\"", "\"Yes\""}},
                                {"texts.task.goal", {"\"Flag\"", "\"Home\""}}});
}

TEST_CASE("repeated and unshared games are warned of") {
  const auto with_games = [](int count) {
    return "periods = 3\ngames.count = " + std::to_string(count) + "\n" + condition_section("a");
  };
  CHECK(warnings_of(with_games(6)).empty());
  CHECK_THAT(warnings_of(with_games(5)),
             Mentions("up to 2 pairs") && Mentions("6 would give each round its own"));
  CHECK_THAT(warnings_of(with_games(2)), Mentions("everybody sees a game again"));
  CHECK_THAT(warnings_of(with_games(9) + condition_section("b", "task", 6)),
             Mentions("condition \"a\" has fewer seats"));
}

TEST_CASE("scores that give away a hidden fate are warned of") {
  const std::string hidden = "periods = 1\nfeedback.fate = false\nfeedback.own_score = false\n";
  CHECK_THAT(warnings_of(hidden + condition_section("a")), Mentions("give it away"));
  CHECK(warnings_of(hidden + "feedback.other_score = false\n" + condition_section("a")).empty());
}

TEST_CASE("a table too long to read is warned of") {
  const std::string large = "periods = 1\ngames.chips = 10\ngames.rows = 8\n";
  CHECK(warnings_of(large + condition_section("a")).empty());
  CHECK_THAT(warnings_of(large + condition_section("a", "table")), Mentions("will see a table of"));
}

TEST_CASE("a text that would tell a table condition of the game is warned of") {
  const std::string telling = "periods = 1\ntexts.end.title = 'Hand in your CHIPS.'\n";
  CHECK(warnings_of(telling + condition_section("a")).empty());
  CHECK_THAT(warnings_of(telling + condition_section("b", "table")),
             Mentions(R"(text "end.title" says "chips" to condition "b")"));
  CHECK(warnings_of("periods = 1\ntexts.end.title = 'Use the keyboard'\n" + condition_section("b", "table"))
            .empty());
}

TEST_CASE("the usual texts tell a table condition nothing of the game") {
  Study study = study_of("periods = 1\n" + condition_section("b", "table"));
  for (const auto& [key, text] : wire::default_texts()) {
    if (!wire::is_task_text(key)) study.conditions[0].texts[key] = text;
  }
  CHECK(review_study(study).warnings.empty());
}

TEST_CASE("a placeholder that a text leaves out is warned of") {
  CHECK(placeholders_in("{a} { {b}{a} } {") == std::set<std::string>{"{a}", "{b}"});
  CHECK_THAT(warnings_of("periods = 1\ntexts.header.round = 'Round {number}'\n" + condition_section("a")),
             Mentions("leaves out {count}"));
}
