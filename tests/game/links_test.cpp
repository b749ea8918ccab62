#include "game/links.hpp"

#include <algorithm>

#include "game/error.hpp"
#include "game/lens.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// Three sites without links; A and B may each link to the other.
LinkWeb bare_web() {
  return {.links = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}},
          .ratings = {{10, 0, -5}, {5, 10, 0}},
          .choices = {{0, 1, {2}}, {1, 0, {2}}}};
}

Bargain bargain_over_links(const LinkWeb& web) {
  const Procedure procedure{.kind = ProtocolKind::reasons, .turns = 10};
  Bargain bargain(std::make_shared<LinkScenario>(web), procedure);
  return bargain;
}

TEST_CASE("popularity is the traffic worked out by hand") {
  // Every site gets J visitors who jump, and 0.8 of each linking site's. Here 3.8 J = 1000.
  CHECK(popularity({{0, 1, 0}, {0, 0, 0}, {0, 0, 0}}) == std::vector{263, 474, 263});
  CHECK(popularity({{0, 2, 1}, {0, 0, 0}, {0, 0, 0}}) == std::vector{263, 404, 333});
  // A = J + 0.8 B and the reverse, so both have 5 J, and 11 J = 1000.
  CHECK(popularity({{0, 1, 0}, {2, 0, 0}, {0, 0, 0}}) == std::vector{455, 455, 91});
}

TEST_CASE("a site scores the traffic of all sites, weighted by its ratings") {
  const LinkScenario scenario(bare_web());
  REQUIRE(scenario.outcome_count() == 4);
  CHECK(scenario.no_deal() == BySide<Score>{166.5, 499.5});
  CHECK(scenario.scores(1) == BySide<Score>{131.5, 605.5});
  CHECK(scenario.scores(2) == BySide<Score>{342.5, 500});
  CHECK(scenario.scores(3) == BySide<Score>{409.5, 682.5});
  CHECK(scenario.describe(3) == "A links strongly to B; B links strongly to A");
  CHECK_THROWS_AS(scenario.find(Bid{4}), InputError);
}

TEST_CASE("a goal graph leads from links through popularity to the top goal") {
  const LinkScenario scenario(bare_web());
  const std::vector<GoalGraph::Goal>& goals = scenario.graph(Side::proposer).goals;
  REQUIRE(goals.size() == 9);
  // A's visitors change by -70, 141 and 122; C's by -70, -70 and -242.
  CHECK(goals[1] == GoalGraph::Goal{"More visitors for A", {0}, {2, 3}, {1}, 71});
  CHECK(goals[6] == GoalGraph::Goal{"Fewer visitors for C", {0}, {3}, {}, 60.5});
  CHECK(goals[7] == GoalGraph::Goal{"A links strongly to B", {2, 3, 6}, {1, 3}, {}, 0});
  CHECK(scenario.graph(Side::responder).goals[7].worth == 106);
}

TEST_CASE("in link exchange a true goal can be met by an alternative, which becomes the deal") {
  Bargain bargain = bargain_over_links(bare_web());
  const auto play = [&](const Act& act) { bargain.play(bargain.checked({*bargain.turn(), act})); };
  play({ActKind::offer, Bid{2}});
  play({ActKind::ask_reason});
  CHECK_THROWS_AS(play({.kind = ActKind::inform, .claim = {Claim::Kind::goal, 3}}), InputError);
  play({.kind = ActKind::inform, .claim = {Claim::Kind::problem, 1}});
  CHECK_THROWS_AS(play({ActKind::attack, Bid{1}}), InputError);
  play({ActKind::attack, Bid{3}});
  play({ActKind::concede});
  CHECK(bargain.deal() == 3);
}

TEST_CASE("a view of link exchange does not depend on the other side's ratings") {
  const Lens lens{.kind = ViewKind::task_with_payoffs, .secret = true};
  for (const Side side : both_sides) {
    LinkWeb web = generate_links(5);
    const Bargain before = bargain_over_links(web);
    for (int& rating : web.ratings[other(side)]) rating = 3 - rating;
    const Bargain after = bargain_over_links(web);
    CHECK(lens.view(before, side) == lens.view(after, side));
    CHECK(lens.view(before, other(side)) != lens.view(after, other(side)));
  }
}

/// Of two ways to get the proposer more visitors, the responder clearly prefers one, which is a gain for the
/// proposer too.
bool has_link_alternative(const LinkScenario& scenario) {
  const std::vector<Outcome>& ways = scenario.graph(Side::proposer).goals[1].achieved_by;
  for (const Outcome wanted : ways) {
    for (const Outcome instead : ways) {
      if (scenario.scores(instead).responder > scenario.scores(wanted).responder + 10 &&
          scenario.scores(instead).proposer > scenario.no_deal().proposer)
        return true;
    }
  }
  return false;
}

TEST_CASE("generated webs repeat, and have alternatives and goals that serve wanted goals") {
  for (int sites = LinkWeb::least_sites; sites <= LinkWeb::most_sites; ++sites) {
    const LinkScenario scenario(generate_links(sites, sites));
    CHECK(scenario.web() == generate_links(sites, sites));
    CHECK(scenario.web() != generate_links(sites + 100, sites));
    CHECK(scenario.outcome_count() == 144);
    CHECK(has_link_alternative(scenario));
    const std::vector<GoalGraph::Goal>& goals = scenario.graph(Side::responder).goals;
    for (const GoalGraph::Goal& goal : goals) {
      const auto wanted = [&](int end) { return end == 0 || goals[end].worth > 0; };
      if (goal.worth > 0) CHECK(std::any_of(goal.serves.begin(), goal.serves.end(), wanted));
    }
  }
}

}  // namespace
}  // namespace ctlab
