#include "game/lens.hpp"
#include "game/price_scenario.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

Listing lamp() { return {.title = "Lamp", .note = "It flickers", .price = 200, .target = 120}; }

Bargain haggled(int turns, const std::vector<Move>& moves) {
  Bargain bargain(std::make_shared<PriceScenario>(lamp()), {ProtocolKind::haggling, turns});
  for (const Move& move : moves) bargain.play(bargain.checked(move));
  return bargain;
}

constexpr Move buyer_talks{buyer_side, {ActKind::talk}};
constexpr Move seller_talks{seller_side, {ActKind::talk}};

Move final_offer(Side by, double amount) { return {by, {ActKind::offer, Price{amount}}}; }

TEST_CASE("utility is 1 at one's own target and 0 midway, and scores stop at the targets") {
  CHECK(lamp().utility(seller_side, 200) == 1);
  CHECK(lamp().utility(buyer_side, 120) == 1);
  CHECK(lamp().utility(buyer_side, 160) == 0);
  CHECK(lamp().utility(seller_side, 80) == -2);
  const PriceScenario scenario(lamp());
  CHECK(scenario.scores(scenario.find(Price{140})) == BySide<Score>{75, 25});
  CHECK(scenario.scores(scenario.find(Price{1})) == BySide<Score>{100, 0});
  CHECK(scenario.scores(scenario.find(Price{400})) == BySide<Score>{0, 100});
}

TEST_CASE("every price of the grid is found again, and none beside it") {
  for (const double price : {0.5, 9.99, 10.0, 99.5, 250'000.0, Listing::max_price}) {
    const PriceScenario scenario({.price = price, .target = price / 2});
    for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
      if (scenario.find(scenario.terms(outcome)) != outcome) FAIL(price << " at " << outcome);
    }
  }
  for (const double amount : {0.0, -5.0, 150.5, 401.0, 1e300})
    CHECK_THROWS_WITH(PriceScenario(lamp()).find(Price{amount}), Mentions("at most $400, in steps of $1"));
  CHECK_THROWS_WITH(PriceScenario({.price = 100, .target = 100}), Mentions("below the listed price"));
  CHECK(lamp().written(1234567) == "$1,234,567");
  CHECK(lamp().written(4.05) == "$4.05");
}

TEST_CASE("either side may make the final offer or quit at any time, and the other only answers") {
  using Kinds = std::vector<ActKind>;
  CHECK_THROWS_WITH(haggled(9, {seller_talks}), Mentions("not your turn"));
  const Bargain offered = haggled(9, {buyer_talks, final_offer(buyer_side, 140)});
  CHECK(offered.legal(seller_side) == Kinds{ActKind::accept, ActKind::reject});
  CHECK(offered.out_of_turn(buyer_side).empty());
  CHECK(haggled(9, {final_offer(seller_side, 180), {buyer_side, {ActKind::accept}}}).scores() ==
        BySide<Score>{25, 75});
  CHECK(haggled(9, {final_offer(seller_side, 180), {buyer_side, {ActKind::reject}}}).fate() ==
        Fate::rejected);
  CHECK(haggled(9, {{seller_side, {ActKind::walk_away}}}).fate() == Fate::walked_away);
  CHECK(haggled(4, {buyer_talks, seller_talks}).legal(buyer_side) ==
        Kinds{ActKind::offer, ActKind::walk_away});
}

TEST_CASE("the buyer's target and the seller's note stay private, even where preferences are open") {
  const Bargain bargain = haggled(9, {});
  CHECK(Lens{}.view(bargain, buyer_side).listing->target == 120);
  CHECK(Lens{}.view(bargain, buyer_side).listing->note.empty());
  CHECK_FALSE(Lens{}.view(bargain, seller_side).listing->target);
  CHECK(Lens{}.view(bargain, seller_side).listing->note == "It flickers");
}

}  // namespace
}  // namespace ctlab::testing
