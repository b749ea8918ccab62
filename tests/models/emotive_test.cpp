#include "models/agents/emotive.hpp"

#include "tests/models/duels.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// Its offers as the buyer of the practice template's bicycle, whose smallest step is 15 of 100 points.
std::vector<BySide<Score>> offers_for_bicycle(bool secret, bool angry) {
  const auto scenario = std::make_shared<DomainScenario>(DomainCase{
      .domain =
          Domain({{"Price", {"160", "180", "200"}}, {"Lock", {"yes", "no"}}, {"Delivery", {"yes", "no"}}}),
      .profiles = {{{0.5, 0.35, 0.15}, {{1, 0.5, 0}, {1, 0}, {1, 0}}, 0.3},
                   {{0.5, 0.15, 0.35}, {{0, 0.5, 1}, {0, 1}, {0, 1}}, 0.3}}});
  const Lens lens{.secret = secret, .channels = {.emotions = true}};
  Bargain bargain(scenario, alternating_turns(20));
  std::vector<BySide<Score>> offers;
  for (int round = 0; round < 3; ++round) {
    const Act act = emotive_agent()->act({lens.view(bargain, Side::proposer)});
    offers.push_back(scenario->scores(scenario->find(act.terms)));
    bargain.play({Side::proposer, act});
    if (angry && round == 0) bargain.say(Side::responder, Emotion{Feeling::angry});
    bargain.play({Side::responder, {ActKind::offer, Bid{11}}});
  }
  return offers;
}

TEST_CASE("the emotive agent's yield shows in its next offer and lasts, however coarse the domain") {
  const bool secret = GENERATE(false, true);
  const auto calm = offers_for_bicycle(secret, false);
  CHECK(calm[1].responder == calm[0].responder);
  const auto yielding = offers_for_bicycle(secret, true);
  for (const int round : {1, 2}) {
    CHECK(yielding[round].proposer < yielding[0].proposer);
    CHECK(yielding[round].responder > yielding[0].responder);
  }
}

}  // namespace
}  // namespace ctlab::testing
