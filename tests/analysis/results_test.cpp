#include <fmt/format.h>

#include <cmath>

#include "analysis/results/results.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

Results results_of(const std::string& rounds) { return analyze(pool({worked(rounds)}), {.quick = true}); }

void check_share(const Share& share, int count, int of, double expected) {
  CHECK(share.count == count);
  CHECK(share.of == of);
  CHECK(share.expected == Approx(expected));
}

}  // namespace

TEST_CASE("the paper's tables equal those worked out by hand") {
  const ConditionResults task = results_of(worked_rounds).conditions.at(0);
  CHECK(task.name == "task");
  CHECK(task.practice_rounds == 1);
  CHECK(task.rounds == 6);
  CHECK(task.offers == 4);
  CHECK(task.no_offers == 1);
  CHECK(task.lost.proposer.timeouts == 1);
  CHECK(task.lost.responder.timeouts == 1);
  CHECK(task.answered == 3);
  CHECK(task.accepted == 2);
  CHECK(task.ahead == BySide<int>{2, 1});
  CHECK(task.offer_benefit == BySide<double>{102.5, 55});
  CHECK(task.accepted_benefit == BySide<double>{105, 52.5});
  CHECK(task.equilibrium_benefit == BySide<double>{105, 78.75});
  check_share(task.equilibrium.of_offers, 3, 4, 1 / 5.0 + 3 * 2 / 7.0);
  check_share(task.equilibrium.of_rounds, 3, 5, 2 / 6.0 + 3 * 2 / 8.0);
  // If the responder must gain, the proposer of game a does best to offer nothing.
  check_share(task.strict_equilibrium.of_offers, 1, 4, 3 / 7.0);
  check_share(task.strict_equilibrium.of_rounds, 2, 5, 2 / 6.0 + 3 / 8.0);
  // No offer is a choice for the model; a timeout is not.
  CHECK(task.social.fit.loglik_chance == Approx(-2 * std::log(6) - 3 * std::log(8)));
}

TEST_CASE("conditions that share games are compared within them") {
  const Contrast contrast = results_of(worked_rounds).comparisons.at(0).contrasts.at(1);
  CHECK(contrast.measure->name == "offer_benefit.responder");
  CHECK(contrast.leading.kind == TestKind::within_game);
  // Game a has 0 against -10, with weight 1 * 1 / 2; game b has 105, 115 and 0 against 0, with 3 * 1 / 4.
  CHECK(contrast.leading.difference.value() == Approx((10 / 2.0 + 220 / 4.0) / 1.25));
  CHECK(contrast.difference_rounds == 60);

  const Results apart = results_of(least_header + "\nx,a,1,2,R,G,accept\ny,b,3,4,B,G,accept\n");
  CHECK(apart.comparisons.at(0).contrasts.at(0).leading.kind == TestKind::by_participant);
}

TEST_CASE("groups are numbered apart in each condition, unless their members played both") {
  const auto smallest_p = [](const std::string& second_people) {
    std::string rounds = least_header + ",group\n";
    for (const std::string group : {"1", "2", "3", "4", "5", "6"}) {
      rounds += fmt::format("x,b,p{0},r{0},B,G,accept,{0}\ny,b,{1}p{0},{1}r{0},Y,G,accept,{0}\n", group,
                            second_people);
    }
    const TestResult test = results_of(rounds).comparisons.at(0).contrasts.at(1).leading;
    CHECK(test.kind == TestKind::groups);
    CHECK(test.difference.value() == Approx(105));
    return test.smallest_p.value();
  };
  CHECK(smallest_p("other-") == Approx(2 / 924.0));
  CHECK(smallest_p("") == Approx(2 / 64.0));
}

TEST_CASE("a stand-in's or an agent's moves are left out, and decisions facing one are kept apart") {
  const Results results = results_of(least_header + R"(,proposer_kind,responder_kind
x,a,1,2,R,G,accept,human,human
x,b,1,s,B,G,accept,human,stand-in
x,b,s,1,Y,G,reject,simulated,human
x,b,s,t,BY,G,accept,simulated,simulated
)");
  REQUIRE(results.conditions.size() == 3);
  CHECK(results.conditions[0].offer_benefit == BySide<double>{105, 0});
  CHECK_FALSE(results.conditions[0].simulated);
  const ConditionResults& facing = results.conditions[1];
  CHECK(facing.name == "x (facing an agent)");
  CHECK(facing.offer_benefit == BySide<double>{105, 105});
  CHECK(facing.answered == 1);
  CHECK(facing.accepted == 0);
  CHECK(facing.lost.proposer.by_agents == 1);
  CHECK(facing.lost.responder.by_agents == 1);
  CHECK(results.conditions[2].name == "x (simulated)");
  CHECK(results.comparisons.empty());
  CHECK(results.simulated);
}

TEST_CASE("figures 3 and 4 have the points and distances worked out by hand") {
  const ConditionResults task = results_of(worked_rounds).conditions.at(0);
  const BenefitPoints& points = task.points;
  CHECK(points.offered.responder.value == 55);
  // p1 offered 0 and 115, and p2 105 and 0: their errors are 5 / 4 and -5 / 4, and t(1) is 12.706.
  CHECK(points.offered.responder.standard_error.value() == Approx(2.5));
  CHECK(points.offered.responder.interval.value().high == Approx(55 + 2.5 * 12.7062047));
  CHECK(points.offered_to_accepted.by.proposer.value.value() == Approx(2.5));
  CHECK(points.offered_to_accepted.by.responder.value.value() == Approx(-2.5));
  CHECK(points.offered_to_accepted.distance.value.value() == Approx(std::hypot(2.5, 2.5)));
  CHECK(points.equilibrium_to_offered.distance.value.value() == Approx(std::hypot(2.5, 23.75)));
  CHECK(task.means.back().value.value() == Approx((std::hypot(10, 10) + 105) / 4));
}

TEST_CASE("the split by dependency divides every count") {
  // The responder of game a holds the goal's colour; in game b neither side has what it needs.
  const Results results = results_of(worked_rounds);
  REQUIRE(results.by_dependency.size() == 2);
  const auto& [one, of_one, between_one] = results.by_dependency[0];
  CHECK(one == Dependency::proposer);
  CHECK(of_one.at(0).rounds == 2);
  CHECK(of_one.at(0).offer_benefit == BySide<double>{105, 0});
  CHECK(between_one.at(0).contrasts.at(1).difference_rounds == 10);
  CHECK(results.by_dependency[1].dependency == Dependency::both);
  CHECK(results.by_dependency[1].conditions.at(0).rounds == 4);
}

TEST_CASE("every round is accounted for once") {
  const RoundAccount account =
      results_of(least_header + R"(,offer,practice,responder_kind,proposer_withdrawn,period
x,a,1,2,R,G,accept,made,1,human,0,1
x,a,1,2,R,G,accept,made,0,human,0,1
x,a,1,2,,,,none,0,human,0,2
x,b,1,2,,,,timeout,0,human,0,3
x,b,1,2,B,G,timeout,made,0,human,0,4
x,b,1,s,B,G,accept,made,0,stand-in,0,5
x,b,3,2,B,G,accept,made,0,human,1,6
)")
          .account;
  using enum Exclusion;
  std::vector<std::optional<Exclusion>> reasons;
  reasons.reserve(account.rounds.size());
  for (const RoundEntry& entry : account.rounds) reasons.push_back(entry.excluded);
  CHECK(reasons ==
        decltype(reasons){practice, {}, {}, proposer_timeout, responder_timeout, responder_agent, withdrawn});
  CHECK(account.analysed == 2);
  CHECK(account.partly == 2);
  CHECK(account.excluded == 3);
  const RoundEntry& entry = account.rounds.at(5);
  CHECK(entry.number == 6);
  CHECK(entry.period == 5);
  CHECK(entry.game == "b");
  CHECK(entry.condition == "x (facing an agent)");
}

TEST_CASE("response times leave out and count those that cannot be trusted") {
  std::string rounds = least_header + ",proposer_ms,proposer_interrupted\n";
  for (const char* time : {"1000,0", "8000,0", "2000,0", "4000,", "90000,1", "-5,0", "slow,0", "NA,0"})
    rounds += fmt::format("x,a,1,2,R,G,accept,{}\n", time);
  const auto [proposers, responders] = results_of(rounds).conditions.at(0).times;
  CHECK(proposers.seconds.value().lower == 1.75);
  CHECK(proposers.seconds.value().median == 3);
  CHECK(proposers.seconds.value().upper == 5);
  CHECK(std::vector{proposers.timed, proposers.interrupted, proposers.flagged, proposers.unrecorded} ==
        std::vector{4, 1, 2, 1});
  CHECK_FALSE(responders.seconds);
  CHECK(responders.unrecorded == 8);
}

TEST_CASE("within subjects, change is over the periods of each condition") {
  const Results results = results_of(least_header + R"(,group,period
x,b,1,2,Y,G,accept,1,1
x,b,1,2,B,G,accept,1,2
y,b,1,2,B,G,accept,1,3
y,b,3,4,B,G,accept,2,1
x,b,3,4,Y,G,accept,2,2
x,b,3,4,BY,G,accept,2,3
)");
  const Trend& trend = results.conditions.at(0).trends.at(1);
  REQUIRE(trend.periods.size() == 2);
  CHECK(trend.periods[1].period == 2);
  CHECK(trend.periods[1].mean.value == 110);
  // The two proposers' own slopes are 105 and 115.
  CHECK(trend.slope.value.value() == Approx(110));
  CHECK(trend.slope.standard_error.value() == Approx(5));
  CHECK(results.comparisons.at(0).within.groups_by_order == std::array{1, 1});
  CHECK(results.design.within_subjects);
  CHECK(results.design.partners_repeat);
}

TEST_CASE("with too little data the rest is still given") {
  const Results results = results_of(least_header + "\nx,a,1,2,,GG,reject\ny,a,3,4,,,timeout\n");
  const ConditionResults& x = results.conditions.at(0);
  CHECK(x.points.offered.responder.value == -125);
  CHECK_FALSE(x.points.offered.responder.interval);
  CHECK_FALSE(x.points.offered_to_accepted.distance.value);
  CHECK_FALSE(x.trends.at(0).slope.value);
  CHECK_FALSE(results.design.published.matches);
  CHECK_THAT(results.notes.back(), Mentions("every two are contrasted"));
  CHECK_THAT(format_results(results), Mentions("\"own\": null") && Mentions("\"p_value\": null"));
}
