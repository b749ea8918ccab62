// The analysis and the report of negotiations, on a domain small enough to work by hand.
#include <fmt/format.h>

#include "analysis/negotiation/measures.hpp"
#include "analysis/report/reason_tables.hpp"
#include "analysis/report/sections.hpp"
#include "formats/wire/json.hpp"
#include "game/domain_scenario.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

// Utilities to proposer and responder, with no deal at (0, 0):
//   A (1, 0)   B (0.8, 0.6), the Nash point   C (0.5, 0.9)   D (0, 1)   E (0.5, 0.2), 0.5 from B
Rounds with_five_outcomes(Rounds data = {.sessions = {{.id = "s"}}}, const std::string& issue = "Plan") {
  const DomainCase facts{.domain = Domain({{issue, {"A", "B", "C", "D", "E"}}}),
                         .profiles = {{{1}, {{1, 0.8, 0.5, 0, 0.5}}}, {{1}, {{0, 0.6, 0.9, 1, 0.2}}}},
                         .points = 100};
  data.scenarios.push_back(negotiated_domain({"plans", std::make_shared<DomainScenario>(facts)}));
  return data;
}

/// `script` has a letter for each offer, and ends in '+' to accept, '-' to walk away or '?' to time out.
Negotiation& negotiate(Rounds& data, const std::string& condition, const std::string& group,
                       std::string_view script) {
  Negotiation round{.key = fmt::format("n{}", data.negotiations.size() + 1),
                    .group = condition + group,
                    .condition = condition,
                    .people = {condition + group + "p", condition + group + "r"},
                    .kinds = {PersonKind::human, PersonKind::human}};
  for (const char letter : script.substr(0, script.find('?'))) {
    NegotiationAct act{.by = both_sides.at(round.acts.size() % 2), .at_ms = 1000.0 * (round.turns() + 1)};
    act.kind = letter == '+' ? ActKind::accept : letter == '-' ? ActKind::walk_away : ActKind::offer;
    if (act.kind == ActKind::offer) act.offer = valued_outcome(data.scenarios[0], letter - 'A');
    round.acts.push_back(act);
  }
  round.fate = script.back() == '+' ? Fate::agreed : script.back() == '-' ? Fate::walked_away : Fate::timeout;
  if (round.agreed()) round.scores = round.acts[round.acts.size() - 2].offer->scores;
  appraise(round, data.scenarios[0]);
  return data.negotiations.emplace_back(round);
}

/// Only the proposer is advised.
Rounds advised_negotiations() {
  Rounds data = with_five_outcomes();
  const auto to_offer = [&](char letter) {
    return ShownCounsel{.bid = valued_outcome(data.scenarios[0], letter - 'A')};
  };
  Negotiation& conceding = negotiate(data, "a", "1", "ADB+");
  conceding.acts[0].counsel = to_offer('A');
  conceding.acts[2].counsel = to_offer('C');
  conceding.closing = wire::Closing::none_found;
  conceding.asides = {{.by = Side::responder, .remark = Priorities{{0}}}};
  Negotiation& bettered = negotiate(data, "a", "2", "E+");
  bettered.acts[0].counsel = to_offer('A');
  bettered.closing = wire::Closing::taken;
  bettered.closing_offer = to_offer('B').bid;
  bettered.scores = {40, 30};  // B, halved by delay.
  negotiate(data, "a", "3", "ADAC-").acts[4].counsel = ShownCounsel{.act = ActKind::accept};
  negotiate(data, "a", "1", "AD?");
  negotiate(data, "a", "1", "E+").practice = true;
  negotiate(data, "a", "withdrew", "E+").withdrawn = true;
  for (Negotiation& round : data.negotiations) {
    round.advised.proposer = true;
    appraise(round, data.scenarios[0]);
  }
  return data;
}

/// Joint utility is 1.4 in each of a's four groups, and 0.7, 0.7, 0.7 and 0 in b's.
Rounds two_negotiated_conditions(Rounds data = with_five_outcomes()) {
  int group = 0;
  for (const char* script : {"B+", "B+", "B+", "C+"}) negotiate(data, "a", std::to_string(++group), script);
  for (const char* script : {"E+", "E+", "E+", "A-"}) negotiate(data, "b", std::to_string(++group), script);
  return data;
}

json::Value negotiation_results(const Rounds& data, const PlanFlags& plan = {}) {
  return json::parse(format_results(analyze(data, {.quick = true, .plan = plan})));
}

json::Value traces_in(const std::string& page) {
  const std::size_t start = page.find('>', page.find(R"(id="negotiation-data")")) + 1;
  return json::parse(page.substr(start, page.find("</script>", start) - start));
}

}  // namespace

TEST_CASE("each measure stands at the place of its name") {
  for (std::size_t place = 0; place < names(MeasureId{}).size(); ++place) {
    const auto id = static_cast<MeasureId>(place);
    CHECK(measure_of(id).id == id);
    CHECK_FALSE(measure_of(id).in_words.empty());
  }
}

TEST_CASE("a condition's negotiations have the means and counts worked out by hand") {
  const json::Value results = negotiation_results(advised_negotiations());
  const json::Value& condition = results.at("conditions").at("a");
  const std::map<std::string, double> means{
      {"agreement", 2.0 / 3},       {"walked_away", 1.0 / 3},   {"timeout", 0.25},
      {"turns", 11.0 / 3},          {"seconds", 11.0 / 3},      {"utility.proposer", 0.4},
      {"utility.responder", 0.3},   {"utility.joint", 0.7},     {"utility.gap", 0.1},
      {"utility.advised", 0.4},     {"utility.unadvised", 0.3}, {"utility.advised_lead", 0.1},
      {"pareto_distance", 1.0 / 3}, {"nash_distance", 1.0 / 3}, {"deal_utility.joint", 1.05},
      {"deal_pareto_distance", 0},  {"pareto_optimal", 1},      {"moves.concession", 2.0 / 3},
      {"moves.silent", 1.0 / 3},    {"moves.selfish", 0},       {"advice_followed", 1.0 / 6},
      {"closing_taken", 0.5}};
  for (const auto& [name, value] : means) {
    INFO(name);
    CHECK(condition.at("means").at(name).at("estimate").get<double>() == Approx(value).margin(1e-12));
  }
  const json::Value flat = condition.flatten();
  const std::map<std::string, double> counts{{"/negotiations", 4},
                                             {"/played_out", 3},
                                             {"/fates/agreed", 2},
                                             {"/fates/timeout", 1},
                                             {"/left_out/practice_rounds", 1},
                                             {"/moves/concession", 2},
                                             {"/advice/shown/offer", 3},
                                             {"/advice/followed/offer", 1},
                                             {"/advice/shown/accept", 1},
                                             {"/closing/taken", 1},
                                             {"/closing/none-found", 1},
                                             // First offers are A, E and A; then come B, still E, and A.
                                             {"/concession/proposer/0/own/estimate", 2.5 / 3},
                                             {"/concession/proposer/1/own/estimate", 2.3 / 3},
                                             {"/concession/proposer/1/other/estimate", 0.8 / 3},
                                             {"/concession/proposer/1/made", 2},
                                             // Of 1.4, 0.7 and 0, each in a cluster of its own.
                                             {"/means/utility.joint/se", 0.7 / std::sqrt(3)}};
  for (const auto& [key, value] : counts) {
    INFO(key);
    CHECK(flat.at(key).get<double>() == Approx(value));
  }
  CHECK(results.at("exclusions").at("analysed") == 3);
  CHECK(results.at("exclusions").at("rounds").at(0).at("reason") == "timeout");
  CHECK(results.at("exclusions").at("rounds").at(0).at("negotiation") == "n4");
}

TEST_CASE("an agent's utility and moves are not counted, nor is a negotiation that a stand-in took over") {
  Rounds data = with_five_outcomes();
  negotiate(data, "a", "1", "ADAC+").kinds.responder = PersonKind::agent;
  Negotiation& taken_over = negotiate(data, "a", "2", "E+");
  taken_over.kinds.responder = PersonKind::agent;
  taken_over.taken_over = true;
  const Results results = analyze(data);
  const NegotiationSummary& summary = results.negotiated.at(0);
  CHECK(summary.name == "a (facing an agent)");
  CHECK(summary.mean(MeasureId::utility_proposer).value.value() == Approx(0.5));
  CHECK(summary.mean(MeasureId::utility_joint).value.value() == Approx(1.4));
  CHECK_FALSE(summary.mean(MeasureId::utility_responder).value);
  CHECK(summary.moves.total() == 1);
  CHECK(results.account.rounds.at(1).excluded == Exclusion::taken_over);
}

TEST_CASE("negotiations are contrasted by permuting groups, with Holm's correction and margins") {
  const Rounds data = two_negotiated_conditions();
  const PlanFlags plan{.primary = "utility.joint,agreement", .margins = "turns=1"};
  const json::Value contrasts = negotiation_results(data, plan).at("contrasts");
  const json::Value& joint = contrasts.at(0);
  CHECK(joint.at("measure") == "utility.joint");
  CHECK(joint.at("test") == "groups");
  CHECK(joint.at("difference").get<double>() == Approx(0.875));
  // Of the 70 ways to split eight groups, only the true one and its mirror image are as extreme.
  CHECK(joint.at("p_value").get<double>() == Approx(2.0 / 70));
  CHECK(joint.at("p_value_holm").get<double>() == Approx(4.0 / 70));
  CHECK(contrasts.at(1).at("difference").get<double>() == Approx(0.25));
  for (const json::Value& contrast : contrasts) {
    CHECK(contrast.at("measure") != "advice_followed");
    if (contrast.at("measure") == "turns")
      CHECK(contrast.at("equivalence").at("p_value").get<double>() == Approx(1.0 / 70));
  }
  CHECK_THAT(render_text(make_report(analyze(data), data)),
             Mentions("Joint utility was 0.875 higher in a than in b"));
  CHECK_THROWS_WITH(analyze(data, {.plan = {.primary = "accepted"}}),
                    Mentions("a measure of one-shot rounds"));
}

TEST_CASE("adviser by deadline makes four contrasts, each of one factor") {
  Rounds data = with_five_outcomes();
  data.sessions[0].design = StudyDesign{.conditions = {{"a"}, {"b"}, {"c"}, {"d"}},
                                        .differences = {{"adviser", {"true", "false", "true", "false"}},
                                                        {"protocol.turns", {"10", "10", "20", "20"}}}};
  for (const char* condition : {"a", "b", "c", "d"}) negotiate(data, condition, "1", "B+");
  std::vector<std::string> found;
  const Results results = analyze(data);
  found.reserve(results.comparisons.size());
  for (const Comparison& each : results.comparisons)
    found.push_back(fmt::format("{}{} {}", each.first, each.second, fmt::join(*each.factors, ",")));
  CHECK(found == std::vector<std::string>{"ab adviser", "ac protocol", "bd protocol", "cd adviser"});
}

TEST_CASE("negotiations in one group a condition have main effects, but no test of them") {
  Rounds data = with_five_outcomes();
  data.sessions[0].design = StudyDesign{.conditions = {{"a"}, {"b"}, {"c"}, {"d"}},
                                        .differences = {{"adviser", {"none", "both", "none", "both"}},
                                                        {"protocol", {"plain", "plain", "why", "why"}}}};
  for (const char* condition : {"a", "b", "c"}) negotiate(data, condition, "1", "E+");
  negotiate(data, "d", "1", "B+");
  const json::Value effects =
      negotiation_results(data, {.primary = "utility.joint"}).at("factorial").at("effects");
  // Joint utility is 1.4 in d, and 0.7 elsewhere.
  CHECK(effects.at(0).at("effect") == "adviser");
  CHECK(effects.at(0).at("estimate").get<double>() == Approx(0.35));
  CHECK(effects.at(2).at("estimate").get<double>() == Approx(0.7));
  CHECK(effects.at(2).at("p_value").is_null());
  CHECK_THAT(effects.at(2).at("why_not").dump(), Mentions("two matching groups"));
  CHECK_THAT(effects.dump(),
             Mentions("agreement") && !Mentions("advice_followed") && !Mentions("offer_benefit"));
}

TEST_CASE("of reasons by adviser, the tests of reasons leave out the adviser's contrasts") {
  Rounds data = with_five_outcomes();
  data.sessions[0].design = StudyDesign{.conditions = {{"a"}, {"b"}, {"c"}, {"d"}},
                                        .differences = {{"adviser", {"true", "false", "true", "false"}},
                                                        {"protocol", {"plain", "plain", "why", "why"}}}};
  for (const char* condition : {"a", "b"}) negotiate(data, condition, "1", "B+");
  for (const char* condition : {"c", "d"}) negotiate(data, condition, "1", "B+").with_reasons = true;
  const Results results = analyze(data);
  const Table tests = reasons_tests_table(results);
  REQUIRE(tests.rows.size() == 2 * ReasonsSummary::outcomes.size());
  CHECK(tests.rows.front().at(0).text == "a minus c");
  CHECK(tests.rows.back().at(0).text == "b minus d");
  CHECK(with_and_without_table(results).rows.size() == 4);
}

TEST_CASE("a report has the sections of the kinds of round that were played") {
  const Rounds negotiated = two_negotiated_conditions();
  const std::string page = render_html(make_report(analyze(negotiated), negotiated));
  CHECK_THAT(page, Mentions("Where deals lie") && Mentions("Concession over time") &&
                       Mentions("made offers in turn"));
  for (const char* word :
       {"quilibrium", "paper", "ccepted benefit", "offered benefit", "Table 1", "round-data"})
    CHECK_THAT(page, !Mentions(word));

  const Rounds both = two_negotiated_conditions(with_five_outcomes(pool({worked(worked_rounds)})));
  const Results results = analyze(both, {.quick = true, .plan = {.primary = "accepted,utility.joint"}});
  REQUIRE(results.comparisons.size() == 2);
  CHECK(results.plan.family == 2);
  CHECK(results.comparisons[0].contrasts[0].measure->name == "accepted");
  CHECK(results.comparisons[1].contrasts[0].leading.difference.value() == Approx(0.875));
  CHECK(results.design.participants == 4 + 16);
  CHECK_THAT(render_html(make_report(results, both)),
             Mentions("Table 1") && Mentions("Every one-shot round") && Mentions("Every negotiation"));
}

TEST_CASE("the methods tell the board, hands, scoring and goals of games that were negotiated over") {
  const auto methods_of = [](const Rounds& data) {
    return std::get<Paragraph>(methods_section(analyze(data)).blocks.at(0)).text;
  };
  Game game = parse_games(worked_games, "games.jsonl").at(1);
  game.players.proposer.chips = game.players.responder.chips;
  Rounds trails{.sessions = {{.id = "s"}}};
  trails.scenarios.push_back(negotiated_game(game));
  negotiate(trails, "a", "1", "-");
  CHECK_THAT(methods_of(trails), Mentions("board of 1 by 4 squares with 1 chip in each hand") &&
                                     Mentions("100 points for reaching the goal") &&
                                     Mentions("The two players had separate goals") && !Mentions("one-shot"));
  CHECK_THAT(methods_of(two_negotiated_conditions()), !Mentions("board") && !Mentions("separate goals"));
}

TEST_CASE("questions, profiles, moods, signals and tips have the means worked out by hand") {
  using enum Verdict::Choice;
  Rounds data = with_five_outcomes();
  Negotiation& round = negotiate(data, "a", "1", "B+");
  round.delegated.proposer = round.signals = round.supported.responder = true;
  round.question_cost = 0.01;
  const auto say = [&](Side by, const Remark& remark, bool refining = false) {
    round.asides.push_back({.by = by, .remark = remark, .refining = refining});
  };
  const auto ask = [&](const Query& query, Verdict::Choice choice, bool refining = false) {
    say(Side::proposer, query, refining);
    say(Side::proposer, Verdict{choice});
  };
  say(Side::proposer, Mood{5, 1, ConflictStyle::avoiding});
  say(Side::responder, Mood{2, 2, ConflictStyle::avoiding});
  say(Side::proposer, Elicited{.profile = {{1}, {{1, 0, 0, 0, 0}}}});
  ask({Bid{0}, Bid{1}}, second, true);  // Untrue.
  say(Side::proposer, Elicited{.profile = {{1}, {{0.5, 0.4, 0.25, 0, 0.25}}}, .refined = true});
  ask({Bid{2}, Bid{4}}, equal);
  ask({Terms{}, Bid{1}}, second);
  ask({Bid{0}, Bid{3}}, unanswered);
  say(Side::responder, Emotion{Feeling::angry});
  say(Side::responder, Coaching{{{"calm", Tip::Kind::reading, Concern::status, "Breathe."}}});
  appraise(round, data.scenarios[0]);

  const json::Value condition = negotiation_results(data).at("conditions").at("a");
  // The true utilities have a mean of 0.56, and their squared deviations sum to 0.572.
  const std::map<std::string, double> means{{"questions", 3},
                                            {"utility.own", 0.7},
                                            {"utility.net", (0.77 + 0.6) / 2},
                                            {"verdicts_true", 2.0 / 3},
                                            {"profile_accuracy.entered", 0.44 / std::sqrt(0.8 * 0.572)},
                                            {"profile_accuracy.final", 1},
                                            {"mood.pleasure", 3.5},
                                            {"mood.arousal", 1.5},
                                            {"signals", 0.5},
                                            {"tips", 1}};
  for (const auto& [name, value] : means) {
    INFO(name);
    CHECK(condition.at("means").at(name).at("estimate").get<double>() == Approx(value));
  }
  CHECK(condition.at("styles").at("avoiding") == 2);
  CHECK(condition.at("tips").at("concerns").at("status") == 1);
  const Rounds unaided = two_negotiated_conditions();
  CHECK(asides_section(analyze(unaided)).blocks.empty());
}

TEST_CASE("a trace lists asides, acts, advice and the closing, and nothing of somebody who withdrew") {
  const Rounds data = advised_negotiations();
  const std::string page = render_html(make_report(analyze(data), data));
  CHECK_THAT(page, !Mentions("awithdrew"));
  const json::Value traces = traces_in(page);
  const json::Value& lines = traces["negotiations"][0][5]["lines"];
  const auto word = [&](int line, int place) {
    return traces["words"].at(lines.at(line).at(place).get<int>());
  };
  const auto outcome = [&](int line, int place) {
    return traces["scenarios"][0]["outcomes"].at(lines.at(line).at(place).get<int>());
  };
  REQUIRE(lines.size() == 6);
  CHECK(word(0, 2) == "States priorities: Plan");
  CHECK(outcome(3, 3) == json::Value::array({"Plan: B", 800, 600}));
  CHECK(word(3, 4) == "concession");
  CHECK(word(3, 6) == "Departs from the advice to offer, as an opening.");
  CHECK(outcome(3, 7)[0] == "Plan: C");
  CHECK(word(5, 0) == "closing");
  CHECK(traces["negotiations"][5].size() == 5);
}

TEST_CASE("the names in a domain stay text in the report") {
  const std::string name = "</script><i>";
  const Rounds data = two_negotiated_conditions(with_five_outcomes({.sessions = {{.id = "s"}}}, name));
  const std::string page = render_html(make_report(analyze(data), data));
  CHECK_THAT(page, !Mentions("<i>"));
  CHECK(traces_in(page)["scenarios"][0]["outcomes"][0][0] == name + ": B");
}
