#include "experiments/study/combination_review.hpp"

#include <fmt/format.h>

#include "experiments/session/rehearsal.hpp"
#include "experiments/study/shipped.hpp"
#include "tests/experiments/study/samples.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

const std::string alternating_rule = "protocol = { kind = 'alternating', turns = 10 }\n";
const std::string reasons_rule = "preferences = 'private'\nprotocol = { kind = 'reasons', turns = 6 }\n";

/// `own` follows the keys of condition "a", which has four seats.
std::string combination_lines(const std::string& settings, const std::string& own = "") {
  const StudyFiles files{{"g", swap_example},
                         {"p.toml", std::string(shipped_study_files().at("task-vs-table/populations.toml"))}};
  const Study study = study_of("periods = 1\n" + settings + "\n" + condition_section("a") + own, files);
  return fmt::to_string(fmt::join(combination_warnings(study), "\n"));
}

TEST_CASE("a protocol that other settings undo is warned of") {
  CHECK(combination_lines(reasons_rule).empty());
  CHECK_THAT(combination_lines(reasons_rule, "protocol.turns = 5"),
             Mentions("in condition \"a\", the round is too short") && Mentions("6 or more"));
  CHECK_THAT(combination_lines(reasons_rule, "preferences = 'open'"), Mentions("tells nothing new"));
  CHECK_THAT(combination_lines("protocol = { kind = 'haggling', turns = 2 }\nhistory = false"),
             Mentions("none is left to haggle in") && Mentions("history = false has no effect"));
  CHECK_THAT(combination_lines("chat = true\nfeedback.fate = false"), Mentions("fate is hidden"));
  CHECK(combination_lines("populations = 'p.toml'").empty());
  CHECK_THAT(combination_lines(alternating_rule + "populations = 'p.toml'"),
             Mentions("one-shot rounds only"));
}

TEST_CASE("help that only the server's seats would get is warned of") {
  const std::string agents = "agent_seats.mirror = 2\nagent_role = 'proposer'\n";
  for (const std::string key : {"adviser", "delegate", "affect.support"}) {
    CHECK_THAT(combination_lines(alternating_rule + key + " = 'proposer'", agents),
               Mentions(key + " is only for seats that the server plays"));
    CHECK(combination_lines(alternating_rule + key + " = true", agents).empty());
  }
  CHECK(combination_lines(alternating_rule + "adviser = true", "simulated_seats = 4").empty());
  CHECK_THAT(combination_lines(alternating_rule + R"(elicitation = true
affect.mood = true
[[domains]]
id = "d"
issues = [{ name = "Pay", values = ["low", "high"], proposer = [0, 9], responder = [9, 0] }])",
                               "simulated_seats = 4"),
             Mentions("elicitation is only for seats") && Mentions("ask only people"));
}

TEST_CASE("a limit on something that never happens is warned of") {
  for (const std::string key :
       {"time.phase", "time.instructions", "time.quiz", "time.questionnaire", "quiz_attempts"})
    CHECK_THAT(combination_lines(key + " = 30"), Mentions(key + " has no effect"));
  CHECK_THAT(combination_lines("protocol = { kind = 'alternating', seconds = 60 }\ntime.respond = 60"),
             Mentions("below protocol.seconds"));
  const std::string hurried = alternating_rule + "confirm = true\ntime.propose = 20\n";
  CHECK_THAT(combination_lines(hurried + "delegate = true"),
             Mentions("time.respond have no effect") && Mentions("confirm has no effect"));
  CHECK(combination_lines(hurried + "delegate = 'proposer'").empty());
}

TEST_CASE("a setting at the top is not idle while one condition uses it") {
  CHECK(combination_lines(alternating_rule + "time.phase = 30", condition_section("b") + "adviser = true")
            .empty());
}

TEST_CASE("an agent's setting that its conditions have no use for is warned of") {
  const std::string liar = "agents = [{ name = 'mirror', reasons = 'lying' }]";
  const std::string seated = "agent_seats.mirror = 1\n";
  CHECK_THAT(combination_lines(alternating_rule + liar, seated), Mentions("key reasons of agent \"mirror\""));
  CHECK_THAT(combination_lines(reasons_rule + liar, seated), Mentions("cannot lie"));
  CHECK(combination_lines(reasons_rule + liar, seated + "protocol.truthful = false").empty());
  CHECK_THAT(combination_lines(
                 alternating_rule + "agents = [{ name = 'simulated', speaks = true, population = 'task' }]",
                 "agent_seats.simulated = 1"),
             Mentions("key speaks of") && Mentions("key population of"));
  CHECK_THAT(combination_lines(alternating_rule, "agent_seats.emotive = 1"),
             Mentions("set affect.signals = true"));
}

TEST_CASE("settings of the design, the payment and the analysis that have no effect are warned of") {
  const std::string paid = "payment = { currency = 'EUR', per_point = 0.01, bye_points = 5 }\n";
  CHECK_THAT(combination_lines(paid), Mentions("nobody sits out"));
  CHECK(combination_lines(paid + "matching.byes = true").empty());
  CHECK_THAT(combination_lines(paid, "simulated_seats = 4"), Mentions("[payment] has no effect"));
  CHECK_THAT(combination_lines("practice = { periods = 0, file = 'g' }"), Mentions("never played"));
  CHECK_THAT(combination_lines("matching.rule = 'partner'\nattendance.small_groups = 'repeat-partners'"),
             Mentions("small_groups has no effect"));
  const std::string plan = "analysis.primary = ['agreement', 'advice_followed', 'reasons.given']\n";
  CHECK_THAT(combination_lines(alternating_rule + plan),
             Mentions("advice_followed, which needs an adviser") && Mentions("reasons.given, which needs"));
  CHECK(combination_lines(reasons_rule + plan + "adviser = true").empty());
}

TEST_CASE("private goals, reasons, the adviser, chat and agents play together") {
  const Study study = study_of(R"(periods = 2
protocol = { kind = "reasons", turns = 16 }
adviser = true
chat = true
games.private_goals = true
)" + condition_section("a", "task", 8) +
                               "simulated_seats = 1\nagent_seats = { frames = 1, mirror = 1 }\n");
  for (const std::string& warning : combination_warnings(study)) CHECK_THAT(warning, Mentions("can tell"));

  Session session(std::make_shared<Study>(study), 7);
  rehearse(session, [](const std::vector<Entry>& /*entries*/) {});
  CHECK(session.failures().empty());
  const std::vector<RoundRecord> rounds = records_of(session).rounds;
  CHECK(rounds.size() == 8);
  int advised_moves = 0;
  int agent_messages = 0;
  for (const RoundRecord& played : rounds) {
    for (const MoveRecord& made : played.moves) advised_moves += made.counsel ? 1 : 0;
    for (const AsideRecord& said : played.asides)
      agent_messages += said.label && played.kinds[said.aside.by] == PersonKind::agent ? 1 : 0;
  }
  CHECK(advised_moves > 0);
  CHECK(agent_messages > 0);
}

}  // namespace
}  // namespace ctlab::testing
