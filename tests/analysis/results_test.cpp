#include <fmt/format.h>

#include <cmath>

#include "analysis/report/tables.hpp"
#include "tests/analysis/worked_data.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

Results results_of(const std::string& rounds) { return analyze(pool({worked(rounds)})); }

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
  CHECK_THAT(make_report(results).title, Mentions("partly simulated"));
}

TEST_CASE("every table of a simulated session says so, and none of a real one") {
  const auto report = [](const std::string& kind) {
    return make_report(results_of(least_header + ",kind\nx,a,1,2,R,G,accept," + kind +
                                  "\ny,a,3,4,,G,reject," + kind + "\n"));
  };
  const Report simulated = report("simulated");
  REQUIRE(simulated.tables.size() == 8);
  for (const Table& table : simulated.tables) CHECK_THAT(table.title, Mentions("(simulated)"));
  CHECK_THAT(render_text(report("main")), !Mentions("imulated"));
}

TEST_CASE("with too little data the report says what cannot be estimated, and gives the rest") {
  const Results results = results_of(least_header + "\nx,a,1,2,,GG,reject\ny,a,3,4,,,timeout\n");
  const std::string text = render_text(make_report(results));
  CHECK_THAT(text, Mentions("-125.0") && Mentions("x has no accepted offers") && Mentions("y has no offers"));
  CHECK_THAT(text, Mentions("cannot be estimated in x: no finite estimate") && Mentions("cannot be made"));
  CHECK_THAT(text, !Mentions("nan"));
  CHECK_THAT(format_results(results), Mentions("\"own\": null") && Mentions("\"p_value\": null"));
}

TEST_CASE("columns line up, whatever their letters") {
  const Table table{"Title", {"Name", "Mean\nscore"}, {{"Zoë", "1.5"}, {"a\x1b[b", "-1000.0"}}, {"A note."}};
  CHECK(render_text({.title = "Report", .tables = {table}}) == R"(Report

Title
--------------
          Mean
Name     score
--------------
Zoë        1.5
a [b   -1000.0
--------------
A note.
)");
}

TEST_CASE("a condition's name stays text in the page") {
  const std::string html =
      render_html(make_report(results_of(least_header + "\n<i>&x,a,1,2,,,\ny,a,3,4,,,\n")));
  CHECK_THAT(html, Mentions("&#60;i&#62;&#38;x") && !Mentions("<i>"));
}

TEST_CASE("a comparison within subjects says in which orders the conditions were played") {
  const auto notes = [](const std::string& second_group) {
    const Results results = results_of(
        least_header + ",group,period\nx,b,1,2,B,G,accept,1,1\ny,b,1,2,Y,G,accept,1,2\n" + second_group);
    CHECK(results.comparisons.at(0).within.participants == 4);
    return comparison_table(results.comparisons.at(0)).notes.at(0);
  };
  CHECK_THAT(notes("y,b,3,4,Y,G,accept,2,10\nx,b,3,4,B,G,accept,2,9\n"),
             Mentions("CONFOUNDED: every group began with x"));
  CHECK_THAT(notes("x,b,3,4,B,G,accept,2,2\ny,b,3,4,Y,G,accept,2,1\n"),
             Mentions("began with x: 1; with y: 1.") && !Mentions("cancel"));
}
