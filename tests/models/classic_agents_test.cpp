#include "game/generator.hpp"
#include "game/lens.hpp"
#include "game/trails_scenario.hpp"
#include "models/agents/classic.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

/// No deal gives both 10. The proposer's benefits are 90, 60, 30 and 100; the responder's 0, 30, 50 and -5.
Turn table_turn(std::optional<int> offered_cell = std::nullopt) {
  View view{.kind = ViewKind::table,
            .options = {{Cell{0}, 100, 10},
                        {Cell{1}, 70, 40},
                        {Cell{2}, 10, 10, true},
                        {Cell{3}, 40, 60},
                        {Cell{4}, 110, 5}},
            .legal = {ActKind::offer, ActKind::pass}};
  if (!offered_cell) return {view};
  for (Option& option : view.options) std::swap(option.own, option.other);
  view.side = Side::responder;
  view.history = {{Side::proposer, {ActKind::offer, Cell{*offered_cell}}}};
  view.legal = {ActKind::accept, ActKind::reject};
  return {view};
}

TEST_CASE("the equilibrium agent takes the most it can, and accepts what does not hurt") {
  const auto agent = equilibrium_agent();
  CHECK(agent->act(table_turn()) == Act{ActKind::offer, Cell{0}});
  CHECK(agent->act(table_turn(0)).kind == ActKind::accept);
  CHECK(agent->act(table_turn(4)).kind == ActKind::reject);
}

TEST_CASE("the Nash agent offers the largest product, and accepts no less than its part of that") {
  const auto agent = nash_agent();
  CHECK(agent->act(table_turn()) == Act{ActKind::offer, Cell{1}});
  CHECK(agent->act(table_turn(0)).kind == ActKind::reject);
  CHECK(agent->act(table_turn(1)).kind == ActKind::accept);
  CHECK(agent->act(table_turn(3)).kind == ActKind::accept);
}

TEST_CASE("the random agent takes every option equally often") {
  Turn turn = table_turn();
  int passes = 0;
  for (turn.seed = 0; turn.seed < 2000; ++turn.seed)
    passes += random_agent()->act(turn).kind == ActKind::pass ? 1 : 0;
  CHECK(std::abs(passes - 400) < 60);
}

TEST_CASE("on a board the equilibrium agent makes the solver's offer") {
  for (const Game& game : generate_games({}, 200, 5)) {
    const Payoffs payoffs = solve(game);
    const Bargain bargain(std::make_shared<TrailsScenario>(game));
    const Act act = equilibrium_agent()->act({Lens{}.view(bargain, Side::proposer)});
    const Exchange offered = act.kind == ActKind::offer ? std::get<Exchange>(act.terms) : Exchange{};
    CHECK(offered == payoffs.exchanges.at(payoffs.equilibrium));
  }
}

}  // namespace
}  // namespace ctlab
