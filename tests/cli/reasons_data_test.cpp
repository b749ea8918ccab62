// The protocol with reasons in an export, in the analysis and its report, and under ctlab verify.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "analysis/data/pool.hpp"
#include "analysis/export/export.hpp"
#include "analysis/report/sections.hpp"
#include "analysis/verify/referee.hpp"
#include "analysis/verify/verify.hpp"
#include "game/error.hpp"
#include "game/random.hpp"
#include "tests/cli/export_sessions.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// Its outcomes 0 to 3 are worth (100, 0), (70, 70), (30, 30) and (0, 100).
constexpr auto wage_and_van = R"(
[[domains]]
id = "job"
title = "A job"
proposer = { role = "Boss", reservation = 20 }
responder = { role = "Worker", reservation = 10 }
issues = [
  { name = "Wage", values = ["low", "high"], proposer = [70, 0], responder = [0, 30] },
  { name = "Van", values = ["no", "yes"], proposer = [30, 0], responder = [0, 70] },
]
)";

/// In sixteen turns, a score shrinks by a tenth after each three.
std::shared_ptr<const Study> study_of_reasons(const std::string& scenarios, int seats, int turns = 16) {
  const auto condition = [&](const char* name, const char* protocol) {
    return fmt::format(
        "[[conditions]]\nname = \"{}\"\nview = \"task\"\nseats = {}\nprotocol = {{ {}, turns = {}, discount "
        "= "
        "0.59049 }}\n",
        name, seats, protocol, turns);
  };
  return study_with("periods = 1\n" + scenarios,
                    condition("honest", R"(kind = "reasons", truthful = true)") +
                        condition("free", R"(kind = "reasons", truthful = false)") +
                        condition("plain", R"(kind = "alternating")"));
}

void finish_dialogues(FakeLab& lab) {
  lab.play_on();
  REQUIRE(lab.session().complete());
}

struct ThreeDialogues {
  ThreeDialogues() {
    using enum ActKind;
    using enum Claim::Kind;
    lab.fill(6);
    play("honest", {{offer, Bid{0}}, {ask_reason}, {inform, {}, {threat, 0}}, {attack, Bid{1}}, {concede}});
    play("free", {{offer, Bid{0}},
                  {ask_reason},
                  {inform, {}, {goal, 1, 1}},
                  {attack},
                  {concede},
                  {offer, Bid{1}},
                  {offer, Bid{3}},
                  {ask_reason},
                  {inform, {}, {problem, 1, 0}},
                  {attack, Bid{2}},
                  {insist},
                  {offer, Bid{2}},
                  {ask_reason},
                  {withhold},
                  {accept}});
    play("plain", {{offer, Bid{3}}, {walk_away}});
    finish_dialogues(lab);
  }

  void play(const std::string& condition, const std::vector<Act>& acts) {
    for (const Act& act : acts) {
      FakeSeat& mover = *std::ranges::find_if(lab.seats, [&](const FakeSeat& each) {
        return lab.session().condition_of(lab.visit_of(each)).name == condition && !each.view().legal.empty();
      });
      REQUIRE(lab.act(mover, act).empty());
    }
  }

  FakeLab lab{study_of_reasons(wage_and_van, 2)};
};

struct ExportedDialogues {
  explicit ExportedDialogues(const FakeLab& lab) : db(save_session(lab, scratch.path("s.db"))) {
    const StoredSession stored = read_session(db);
    export_session({stored, records_of(stored.session)}, folder, [](const std::string& /*name*/) {});
  }
  [[nodiscard]] std::vector<CsvRow> rows(const std::string& table, const CsvRow& wanted) const {
    return rows_with(rows_in(folder + "/" + table + ".csv"), wanted);
  }

  Scratch scratch;
  std::string db;
  std::string folder = scratch.path("data");
};

nlohmann::json results_of_dialogues(const Rounds& data) {
  return nlohmann::json::parse(format_results(analyze(data, {.quick = true})));
}

TEST_CASE("an export holds claims, alternatives and turns as the protocol counts them") {
  const ThreeDialogues played;
  const ExportedDialogues data(played.lab);
  std::string turns;
  for (const CsvRow& row : data.rows("acts", {{"condition", "free"}})) turns += row.at("turn") + " ";
  CHECK(turns == "1 2 3 3 4 5 6 7 8 8 8 9 10 11 12 ");
  const std::vector<CsvRow> acts{
      {{"condition", "honest"},
       {"step", "3"},
       {"claim", "threat"},
       {"claim_subject", "0"},
       {"claim_true", "1"}},
      {{"act", "attack"},
       {"outcome", "1"},
       {"meets_claim", "1"},
       {"proposer_offer_score", "70"},
       {"move", ""}},
      {{"condition", "honest"}, {"act", "concede"}, {"turn", "4"}, {"step", "5"}, {"claim", ""}},
      {{"claim", "goal"},
       {"claim_detail", "1"},
       {"claim_words", "On Van, yes is best for me"},
       {"claim_true", "0"}},
      {{"act", "attack"}, {"outcome", ""}, {"meets_claim", ""}},
      {{"claim", "problem"}, {"role", "responder"}, {"claim_true", "1"}},
      {{"act", "attack"}, {"terms", "Wage: high; Van: no"}, {"meets_claim", "0"}}};
  for (const CsvRow& wanted : acts) {
    CAPTURE(wanted);
    CHECK(data.rows("acts", wanted).size() == 1);
  }
  CHECK(data.rows("rounds", {{"truthful", "1"},
                             {"turns", "4"},
                             {"steps", "5"},
                             {"deal_outcome", "1"},
                             {"proposer_score", "63"}})
            .size() == 1);
  CHECK(data.rows("rounds", {{"truthful", "0"},
                             {"turns", "12"},
                             {"deal_outcome", "2"},
                             {"responder_reasons_asked", "2"},
                             {"proposer_reasons_given", "1"}})
            .size() == 1);
  CHECK(data.rows("rounds", {{"truthful", ""}, {"turns", "2"}, {"proposer_reasons_asked", ""}}).size() == 1);
}

TEST_CASE("dialogues have the measures and counts worked out by hand") {
  const ThreeDialogues played;
  const ExportedDialogues data(played.lab);
  const nlohmann::json results = results_of_dialogues(pool({load_rounds(data.folder)}));
  const nlohmann::json flat = results.at("conditions").flatten();
  const std::map<std::string, double> expected{
      {"honest/means/turns/estimate", 4},
      {"honest/means/benefit.joint/estimate", 63 - 20 + 63 - 10},
      {"honest/means/benefit.own/estimate", 48},
      {"honest/means/reasons.asked/estimate", 0.5},
      {"honest/means/reasons.conceded/estimate", 1},
      {"honest/reasons/deals_by_conceding", 1},
      {"honest/reasons/participants/asking", 1},
      {"honest/reasons/participants/alternatives_conceded/threat", 1},
      {"honest/reasons/self_selected/given/benefit.joint/estimate", 96},
      {"free/means/reasons.asked/estimate", 1.5},
      {"free/means/reasons.given/estimate", 0.75},
      {"free/means/reasons.true/estimate", 0.5},
      {"free/means/reasons.attacked/estimate", 1},
      {"free/means/reasons.conceded/estimate", 0.5},
      {"free/reasons/deals_by_conceding", 0},
      {"free/reasons/participants/withheld", 1},
      {"free/reasons/participants/true/goal", 0},
      {"free/reasons/participants/doubts_conceded/goal", 1},
      {"free/reasons/participants/alternatives/problem", 1},
      {"free/reasons/participants/alternatives_conceded/problem", 0},
      {"plain/means/benefit.joint/estimate", 30 * std::cbrt(0.9) - 30}};
  for (const auto& [path, value] : expected) {
    INFO(path);
    CHECK(flat.at("/" + path).get<double>() == Approx(value).margin(1e-6));
  }
  CHECK(flat.at("/plain/reasons").is_null());
  std::set<std::string> factors;
  for (const auto& contrast : results.at("contrasts"))
    factors.insert(contrast.at("conditions").dump().find("plain") == std::string::npos
                       ? "among reasons " + contrast.at("factors").dump()
                       : contrast.at("factors").dump());
  CHECK(factors == std::set<std::string>{R"(["reasons"])", R"(among reasons ["truthful"])"});
}

TEST_CASE("an agent's questions and reasons are counted apart from a person's") {
  const ThreeDialogues played;
  const Scratch scratch;
  Rounds data = pool({load_rounds(save_session(played.lab, scratch.path("s.db")))});
  for (Negotiation& each : data.negotiations) each.kinds.responder = PersonKind::agent;
  const nlohmann::json flat =
      results_of_dialogues(data).at("conditions").at("free (facing an agent)").flatten();
  CHECK(flat.at("/reasons/participants/asked") == 1);
  CHECK(flat.at("/reasons/agents/asked") == 2);
  CHECK(flat.at("/reasons/participants/given/problem") == 0);
  CHECK(flat.at("/reasons/agents/given/problem") == 1);
  CHECK(flat.at("/means/reasons.true/estimate") == 0);

  const std::string page = render_html(make_report(analyze(data, {.quick = true}), data));
  for (const char* text :
       {"Participants asked for 1 reason, and gave one when asked in 1/2 (50%). Agents asked for 2 reasons",
        "self-selected", "Between conditions: the tests", "In free, reasons did not have to be true",
        "On Van, yes is best for me", "does not meet it"})
    CHECK_THAT(page, Mentions(text));
}

TEST_CASE("an acts.csv with a claim about nothing is refused by name") {
  const ThreeDialogues played;
  const ExportedDialogues data(played.lab);
  const std::string file = data.folder + "/acts.csv";
  const std::string changed = boost::replace_first_copy(contents_of(file), ",threat,0,", ",threat,7,");
  std::ofstream(file) << changed;
  CHECK_THROWS_WITH(load_rounds(data.folder), Mentions("acts.csv: round g"));
  CHECK_THROWS_WITH(load_rounds(data.folder),
                    Mentions("a claim is about something that its scenario does not have"));
}

TEST_CASE("each kind of tampering with a dialogue is caught and named") {
  const ThreeDialogues played;
  const std::string threat = "event ->> '$.claim.kind' = 'threat'";
  const std::string alternative = "event ->> 'act' = 'attack' AND event ->> 'outcome' = 1";
  const std::vector<std::array<std::string, 3>> tamperings{
      {"'$.round', 0", "0", "OK"},
      {"'$.claim.subject', 1", threat, "the claim is not true"},
      {"'$.claim.subject', 2", threat, "it is no claim that can be made here"},
      {"'$.outcome', 3", alternative, "the alternative does not meet the claim"},
      {"'$.outcome', 0", alternative, "the alternative is the offer itself"},
      {"'$.offered[0]', 90", alternative, "offered score of the proposer is logged as 90"},
      {"'$.act', 'insist'", "event ->> 'act' = 'concede'", "\"agreed\" does not follow"},
      {"'$.act', 'concede'", "event ->> 'act' = 'insist'", "the round is over"},
      {"'$.act', 'insist'", "event ->> 'act' = 'withhold'", "does not allow it"},
      {"'$.act', 'ask-reason'", "event ->> 'act' = 'walk-away'", "does not allow it in turn 2"},
      {"'$.scores[0]', 70", "event ->> 'fate' = 'agreed'", "logged as 70, but the game gives 6"}};
  for (const auto& [change, where, finding] : tamperings) {
    CAPTURE(change, where);
    const Scratch scratch;
    const std::string db = save_session(played.lab, scratch.path("s.db"));
    SQLite::Database(db, SQLite::OPEN_READWRITE)
        .exec(fmt::format("UPDATE events SET event = json_set(event, {}) WHERE {}", change, where));
    CHECK_THAT(verdict_as_text(verify_session(db)), Mentions(finding));
  }
}

std::shared_ptr<const Study> varied_reasons(int seed, int seats) {
  return study_of_reasons(seed % 2 == 0 ? wage_and_van : "[games]\nprivate_goals = true\ncount = 6\n", seats,
                          9);
}

/// Often not legal. Acts that end a negotiation are rare, so that dialogues come about.
Act any_dialogue_act(const Scenario& scenario, Random& random) {
  Act act{static_cast<ActKind>(random.below(static_cast<int>(ActKind::talk)))};
  if (act.kind >= ActKind::pass && act.kind <= ActKind::walk_away && random.below(8) != 0)
    act.kind = ActKind::inform;
  if (act.kind == ActKind::inform)
    act.claim = {static_cast<Claim::Kind>(random.below(4)), random.below(5),
                 random.below(2) * random.below(5)};
  if (act.kind == ActKind::offer || (act.kind == ActKind::attack && random.below(6) != 0))
    act.terms = scenario.terms(random.below(scenario.outcome_count()));
  return act;
}

std::string refusal_by(const Bargain& bargain, const Move& move) {
  try {
    return bargain.checked(move) == move ? "" : "it is recorded otherwise";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST_CASE("the referee and the session's rules agree on every act of random dialogues") {
  std::set<ActKind> played;
  for (int seed = 0; seed < 2; ++seed) {
    const Session session(varied_reasons(seed, 2), seed);
    Random random(seed);
    for (int round = 0; round < 240; ++round) {
      const Condition& condition = session.study().conditions.at(round % 3);
      const int game = seed == 0 ? 0 : round / 3 % 6;
      Bargain bargain(session.scenario(game), condition.procedure);
      Referee referee(session.study(), game, condition);
      for (const Side side : both_sides) referee.open(side, wire::Phase::bidding, 0);
      while (!bargain.fate()) {
        const Move move{bargain.turn().value(), any_dialogue_act(bargain.scenario(), random)};
        const std::string refusal = refusal_by(bargain, move);
        const std::string objection = Referee(referee).play(move, 0);
        CAPTURE(seed, round, name_of(move.act.kind), refusal, objection);
        REQUIRE(refusal.empty() == objection.empty());
        if (!refusal.empty()) continue;
        bargain.play(move);
        std::ignore = referee.play(move, 0);
        played.insert(move.act.kind);
      }
      CHECK(referee.fate() == bargain.fate());
      for (const Side side : both_sides)
        CHECK(referee.final_scores(0)[side] == Approx(bargain.scores()[side]));
    }
  }
  CHECK(played.size() == names(ActKind{}).size() - 2);  // All but a pass, and haggling's talk.
}

TEST_CASE("after random dialogues the file verifies, and its export gives the same results") {
  for (int seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    FakeLab lab(varied_reasons(seed, 4), seed);
    lab.fill(12);
    for (int step = 0; step < 4000; ++step) {
      FakeSeat& seat = lab.seats[random.below(12)];
      if (!seat.shows<wire::RoundPage>() || seat.view().legal.empty()) continue;
      lab.act(seat,
              any_dialogue_act(lab.session().open_match(lab.visit_of(seat))->bargain.scenario(), random));
    }
    finish_dialogues(lab);
    const ExportedDialogues data(lab);
    CHECK_FALSE(data.rows("acts", {{"act", "inform"}}).empty());
    CHECK_THAT(verdict_as_text(verify_session(data.db)), Mentions("OK"));
    const Rounds logged = pool({load_rounds(data.db)});
    const Rounds exported = pool({load_rounds(data.folder)});
    CHECK(exported.negotiations == logged.negotiations);
    CHECK(exported.sessions.at(0).design == logged.sessions.at(0).design);
    for (const char* part : {"conditions", "contrasts"})
      CHECK(results_of_dialogues(exported).at(part) == results_of_dialogues(logged).at(part));
  }
}

}  // namespace
}  // namespace ctlab::testing
