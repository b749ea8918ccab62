#include "experiments/content/facts.hpp"
#include "experiments/study/review.hpp"
#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

const std::string ten_turns = "protocol = { kind = \"alternating\", turns = 10 }\n";

/// `settings` start at line 2.
void check_negotiation_refused(const std::string& settings, int line, const std::string& cause) {
  CAPTURE(settings);
  CHECK_THROWS_WITH(study_of("periods = 1\n" + settings + "\n" + condition_section("a")),
                    Mentions("study.toml:" + std::to_string(line) + ": ") && Mentions(cause));
}

std::string told_under(const std::string& settings, const std::string& text) {
  const Study study = content_study(settings);
  return plain_text(filled_in({{.spans = {{text}}}}, facts_of(study, 0, nullptr)));
}

}  // namespace

TEST_CASE("a condition changes only the keys of the protocol that it sets") {
  const Study study =
      content_study("protocol = { kind = \"alternating\", turns = 10, discount = 0.9 }\ntime.phase = 45", {},
                    condition_section("a") + "adviser = \"Responder\"\n" + condition_section("b") +
                        "protocol = { turns = 0, seconds = 90 }\nadviser = true\n" + condition_section("c") +
                        "protocol = \"one-shot\"\n");
  CHECK(study.conditions[0].procedure == Procedure{ProtocolKind::alternating, 10, 0, 0.9});
  CHECK(study.conditions[1].procedure == Procedure{ProtocolKind::alternating, 0, 90'000, 0.9});
  CHECK(study.conditions[2].procedure == Procedure{});
  CHECK(study.conditions[1].time.phase == 45'000);
  CHECK(differences_in(study) == std::vector<Difference>{{"protocol",
                                                          {"alternating, 10 turns, discount 0.9",
                                                           "alternating, 90 s, discount 0.9", "one-shot"}},
                                                         {"adviser", {"responder", "both", "none"}}});
}

TEST_CASE("private goals make preferences private, which hides the other's score unless it is asked for") {
  const Study study =
      study_of("periods = 1\npractice.periods = 1\ngames.private_goals = true\n" + ten_turns +
               condition_section("a") + condition_section("b") + "feedback.other_score = true\n" +
               condition_section("c") + "preferences = \"open\"\n");
  const auto hidden = [&](int condition) {
    return std::pair(study.conditions[condition].secret, !study.conditions[condition].feedback.other_score);
  };
  CHECK(hidden(0) == std::pair(true, true));
  CHECK(hidden(1) == std::pair(true, false));
  CHECK(hidden(2) == std::pair(false, false));
  for (const Game& game : study.games) CHECK(game.players.responder.goal.has_value());
}

TEST_CASE("private preferences over one shared goal are pointed out") {
  const Study study =
      study_of("periods = 1\npreferences = \"private\"\n" + ten_turns + condition_section("a"));
  CHECK_THAT(review_study(study).warnings.at(0), Mentions("set games.private_goals = true"));
  CHECK_THROWS_WITH(study_of("periods = 1\ngames = { file = \"g\", private_goals = true }\n" + ten_turns +
                                 condition_section("a"),
                             {{"g", worked_example}}),
                    Mentions("generate --private-goals"));
}

TEST_CASE("settings of a negotiation that make no sense together are refused") {
  check_negotiation_refused("protocol = \"alternating\"", 2, "need a deadline");
  check_negotiation_refused("protocol.turns = 10", 2, "no effect on one-shot rounds");
  check_negotiation_refused("protocol = { kind = \"alternating\", turns = 1 }", 2, "need 2");
  check_negotiation_refused("protocol = { kind = \"alternating\", turns = 1001 }", 2, "to 1000");
  check_negotiation_refused("protocol = { kind = \"alternating\", turns = 4, discount = 90 }", 2,
                            "0.01 to 1");
  check_negotiation_refused("adviser = true", 2, "the adviser needs alternating offers");
  check_negotiation_refused("preferences = \"private\"", 2, "private preferences need alternating offers");
  check_negotiation_refused("games.private_goals = true", 2, "private goals need alternating offers");
  check_negotiation_refused("[[domains]]\nfile = \"d.toml\"", 2, "domains need alternating offers");
  check_negotiation_refused(ten_turns + "adviser = \"yes\"", 3, "true or false");
  check_negotiation_refused(ten_turns + "feedback.fate = false", 3, "both sides see how a round ends");
  check_negotiation_refused(ten_turns + "dropouts = { rule = \"stand-in\", agent = \"nash\" }", 3,
                            "in condition \"a\"");
  CHECK_THROWS_WITH(content_study("", {}, condition_section("a") + "agent_seats.mirror = 1\n"),
                    Mentions("in condition \"a\""));
}

TEST_CASE("a delegate agent is refused a seat at a table, where it would forfeit every round") {
  const std::string seated = "agent_seats.delegate = 1\n";
  CHECK_NOTHROW(content_study(ten_turns, {}, condition_section("a") + seated));
  CHECK_THROWS_WITH(content_study(ten_turns, {}, condition_section("a", "table") + seated),
                    Mentions("cannot play from a table"));
}

TEST_CASE("instructions state a negotiation's deadline, discount and adviser") {
  const std::string timed =
      "protocol = { kind = \"alternating\", turns = 8, seconds = 90, discount = 0.85 }\n";
  CHECK(told_under(timed, "{turns} {round_seconds}") == "8 90\n");
  CHECK_THAT(told_under(timed, "{deadline} {discount} {time_limits}"),
             Mentions("at most 8 turns") && Mentions("after 90 seconds") && Mentions("85% of it") &&
                 Mentions("for a single turn"));
  CHECK(told_under(ten_turns, "{discount} {adviser}").empty());
  CHECK_THAT(told_under(ten_turns + "adviser = \"proposer\"\ntime = { respond = 30, phase = 60 }",
                        "{adviser} {time_limits}"),
             Mentions("In one of the two roles") && Mentions("30 seconds for each turn") &&
                 Mentions("at most 60 seconds"));
  CHECK_THROWS_WITH(content_study(ten_turns + "instructions = \"i.md\"", {{"i.md", "{round_seconds}"}}),
                    Mentions("no such deadline"));
}

TEST_CASE("truthful is for the conditions with reasons, which need the task and no delegate") {
  const std::string reasons = "protocol = { kind = \"reasons\", turns = 10, truthful = false }\n";
  const Study study = content_study(
      reasons, {}, condition_section("a") + condition_section("b") + "protocol.kind = \"alternating\"\n");
  CHECK(differences_in(study) ==
        std::vector<Difference>{
            {"protocol", {"reasons, 10 turns, claims may be false", "alternating, 10 turns"}}});
  check_negotiation_refused("protocol = { kind = 'alternating', turns = 4, truthful = true }", 2,
                            "no effect without reasons");
  check_negotiation_refused(reasons + "delegate = true", 3, "cannot give reasons");
  CHECK_THROWS_WITH(content_study(reasons, {}, "[[conditions]]\nname = 'a'\nview = 'table'\nseats = 2\n"),
                    Mentions("which a table hides"));
  CHECK_THAT(told_under(reasons, "{reasons}"), Mentions("need not be true"));
  CHECK_THAT(told_under(reasons, "{challenges}"), Mentions("uses up one turn"));
  CHECK(told_under(ten_turns, "{reasons} {challenges}").empty());
}
