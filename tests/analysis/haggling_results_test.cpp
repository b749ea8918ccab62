// The analysis and the report of haggling and chat, on dialogues few enough to work by hand.
#include <fmt/format.h>

#include "analysis/report/sections.hpp"
#include "analysis/verify/price_judge.hpp"
#include "formats/wire/json.hpp"
#include "game/price_scenario.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

struct Haggled {
  std::string person;
  std::string agent;
  Side agent_side = seller_side;
  double offer = 0;
  bool accepted = true;
  int messages = 0;
  int rating = 0;
};

/// The sides take turns. People ask, and agents answer.
Negotiation& haggle(Rounds& data, const Haggled& script) {
  Negotiation round{.key = fmt::format("n{}", data.negotiations.size() + 1), .condition = "a"};
  const Side person = other(script.agent_side);
  round.people[person] = script.person;
  round.people[script.agent_side] = round.agents[script.agent_side] = script.agent;
  round.kinds[script.agent_side] = PersonKind::agent;
  round.talk.chat = true;
  round.talk.ratings[person] = script.rating;
  for (int step = 0; step < script.messages; ++step) {
    const Side by = both_sides.at(step % 2);
    round.talk.messages.push_back(
        {by, "</script><i>", {by == person ? "inquire" : "inform", {}, "linear"}, step});
    round.acts.push_back({by, ActKind::talk});
  }
  const NegotiatedScenario& lamp = data.scenarios[0];
  round.acts.push_back(
      {buyer_side, ActKind::offer, valued_outcome(lamp, lamp.scenario->find(Price{script.offer}))});
  if (script.accepted) round.scores = round.acts.back().offer->scores;
  round.acts.push_back({seller_side, script.accepted ? ActKind::accept : ActKind::reject});
  round.fate = script.accepted ? Fate::agreed : Fate::rejected;
  appraise(round, lamp);
  return data.negotiations.emplace_back(round);
}

/// Listed at 200 with a target of 120, so the seller's utility is (price - 160) / 40.
Rounds two_hagglers() {
  Rounds data{.sessions = {{.id = "s"}}};
  const Listing lamp{.title = "Lamp", .price = 200, .target = 120};
  data.scenarios.push_back(negotiated_domain({"lamp", std::make_shared<PriceScenario>(lamp)}));
  for (const Haggled& script : std::vector<Haggled>{{"p1", "firm", seller_side, 180, true, 4, 2},
                                                    {"p2", "firm", seller_side, 200, true, 6, 1},
                                                    {"p3", "firm", seller_side, 130, false, 8, 3},
                                                    {"p1", "soft", buyer_side, 180, true, 2, 4},
                                                    {"p2", "soft", buyer_side, 160, true, 2, 5},
                                                    {"p3", "soft", buyer_side, 220, true, 2, 3}})
    haggle(data, script);
  haggle(data, {"p1", "firm", seller_side, 10, true, 20, 5}).practice = true;
  haggle(data, {"gone", "soft", seller_side, 10, true, 20, 5}).withdrawn = true;
  return data;
}

json::Value haggling_results(const Rounds& data, const PlanFlags& plan = {}) {
  return json::parse(format_results(analyze(data, {.quick = true, .plan = plan})));
}

void check_numbers(const json::Value& condition, const std::map<std::string, double>& wanted) {
  const json::Value flat = condition.flatten();
  for (const auto& [key, value] : wanted) {
    INFO(key);
    CHECK(flat.at(key).get<double>() == Approx(value));
  }
}

}  // namespace

TEST_CASE("haggling has the five measures worked out by hand, by condition and by agent") {
  const json::Value condition = haggling_results(two_hagglers()).at("conditions").at("a (facing an agent)");
  check_numbers(condition, {{"/means/agreement/estimate", 5.0 / 6},
                            {"/means/price_utility.agent/estimate", (0.5 + 1 - 0.5 + 0 - 1.5) / 5},
                            {"/means/price_utility.own/estimate", 0.1},
                            {"/means/price_utility.buyer/estimate", -0.75},
                            {"/means/price_utility.seller/estimate", 2.0 / 3},
                            {"/means/fairness/estimate", -(1.0 + 2 + 1 + 0 + 3) / 5},
                            {"/means/length/estimate", 4},
                            {"/means/messages/estimate", 2},
                            {"/means/human_likeness/estimate", 3},
                            {"/means/benefit.own/estimate", (25.0 + 0 + 0 + 75 + 50 + 100) / 6},
                            {"/means/pareto_distance/rounds", 0},
                            {"/fates/rejected", 1},
                            {"/intents/participants/inquire", 12},
                            {"/intents/participants/inform", 0},
                            {"/intents/agents/inform", 12},
                            {"/intents/parsers/linear", 24},
                            {"/by_agent/firm/dialogues", 3},
                            {"/by_agent/firm/means/agreement/estimate", 2.0 / 3},
                            {"/by_agent/firm/means/price_utility.agent/estimate", 0.75},
                            {"/by_agent/firm/means/fairness/estimate", -1.5},
                            {"/by_agent/firm/means/length/estimate", 6},
                            // Of 4, 6 and 8, each with another person.
                            {"/by_agent/firm/means/length/se", 2 / std::sqrt(3)},
                            {"/by_agent/firm/means/human_likeness/estimate", 2},
                            {"/by_agent/soft/means/price_utility.agent/estimate", -2.0 / 3},
                            {"/by_agent/soft/means/fairness/estimate", -4.0 / 3},
                            {"/by_agent/soft/means/human_likeness/estimate", 4},
                            {"/by_agent/firm/contrasts/3/difference", 4},
                            {"/by_agent_family", 5}});
  CHECK(condition.at("intents").at("model_labelled") == true);
  CHECK(condition.at("by_agent").at("firm").at("contrasts").at(3).at("primary") == false);
  CHECK(condition.at("by_agent").at("soft").at("contrasts").empty());
}

TEST_CASE("a plan is about agents where there are no conditions to contrast") {
  Rounds data = two_hagglers();
  haggle(data, {"p1", "third", seller_side, 160, true, 12, 3});
  const PlanFlags plan{.primary = "length"};
  const json::Value condition = haggling_results(data, plan).at("conditions").at("a (facing an agent)");
  const json::Value& first = condition.at("by_agent").at("firm").at("contrasts").at(0);
  CHECK(condition.at("by_agent_family") == 3);
  CHECK(first.at("primary") == true);
  CHECK(first.at("difference").get<double>() == Approx(6 - (2 + 2 + 2 + 12) / 4.0));

  haggle(data, {"q1", "firm", seller_side, 160, true, 2, 3}).condition = "b";
  const json::Value both = haggling_results(data, plan);
  CHECK(both.at("plan").at("family") == 1);
  CHECK(both.at("contrasts").at(0).at("difference").get<double>() == Approx(36.0 / 7 - 2));
  CHECK(both.at("conditions").at("a (facing an agent)").at("by_agent_family") == 15);
}

TEST_CASE("a report of haggling has its own sections, marks labels, and keeps messages text") {
  const Rounds data = two_hagglers();
  const Report report = make_report(analyze(data), data);
  CHECK_THAT(render_text(report), Mentions("Each agent in a") &&
                                      Mentions("length in messages ranged from 2.0 (soft)") &&
                                      Mentions("model-labelled, by the parser \"linear\" (24 messages)"));
  const std::string page = render_html(report);
  CHECK_THAT(page, Mentions("Makes the final offer: $180") && Mentions("averaged over deals"));
  for (const char* word : {"Pareto", "Nash", "Concession", "negotiation-data", "<i>", "\"gone\""})
    CHECK_THAT(page, !Mentions(word));
}

TEST_CASE("one-shot rounds have their chat and ratings analysed and contrasted") {
  Rounds data = pool({worked(worked_rounds)});
  for (Round& round : data.rounds) {
    const bool task = round.condition == "task";
    round.talk = {.chat = task, .ratings = {task ? 5 : 1, task ? 4 : 2}};
    if (task) round.talk.messages.assign(3, {Side::responder, "Hello", {"intro", {}, "rules"}});
  }
  const json::Value results = haggling_results(data, {.primary = "human_likeness"});
  check_numbers(results, {{"/conditions/task/means/length/estimate", 3},
                          {"/conditions/task/means/length/rounds", 6},
                          {"/conditions/task/means/messages/estimate", 1.5},
                          {"/conditions/task/intents/participants/intro", 18},
                          {"/conditions/table/means/length/rounds", 0},
                          {"/conditions/table/means/human_likeness/estimate", 1.5},
                          {"/contrasts/0/difference", 3}});
  CHECK(results.at("contrasts").at(0).at("measure") == "human_likeness");
  CHECK_THAT(render_html(make_report(analyze(data, {.quick = true}), data)),
             Mentions("Messages and human-likeness") && Mentions("Every dialogue"));
}

TEST_CASE("the referee of prices agrees with the scenario on every price") {
  for (const double listed : {0.5, 9.99, 10.0, 163.5, 100'000.0, 100'001.0, 1e9}) {
    CAPTURE(listed);
    const Listing listing{.price = listed, .target = 0.37 * listed, .points = 70};
    const PriceScenario scenario(listing);
    int wrong = 0;
    for (Outcome outcome = scenario.outcome_count() - 1; outcome >= 0; outcome -= 1 + outcome / 100) {
      const double price = std::get<Price>(scenario.terms(outcome)).amount;
      const double gap = price_scores(listing, price).proposer - scenario.scores(outcome).proposer;
      const bool right = std::abs(gap) <= price_score_rounding + 1e-9 && can_be_offered(listing, price) &&
                         !can_be_offered(listing, price + listing.step() / 10);
      wrong += right ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK_FALSE(can_be_offered(listing, listing.highest() + listing.step()));
    CHECK_FALSE(can_be_offered(listing, 0));
  }
}
