#include "tests/experiments/agents/earnings.hpp"

#include "game/lens.hpp"
#include "game/trails_scenario.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// The mean benefit in twelve rounds with each of forty partners.
double earned_in_repeated_play(const BehaviourModel& responders, const ResponderPopulation& population,
                               Feedback feedback) {
  const auto agent = learned_agent(responders);
  const Lens lens{.feedback = feedback};
  const std::vector<Game> games = generate_games({}, 12 * 40, 7);
  double total = 0;
  for (int round = 0; round < std::ssize(games); ++round) {
    const int partner = round % 40;
    const Payoffs payoffs = solve(games[round]);
    Bargain bargain(std::make_shared<TrailsScenario>(games[round]));
    const Act act = agent->act({lens.view(bargain, Side::proposer), partner});
    bargain.play(bargain.checked({Side::proposer, act}));
    if (act.kind == ActKind::offer) {
      const auto [p, r] = payoffs.benefit(*payoffs.exchanges.find(std::get<Exchange>(act.terms)));
      bargain.play({Side::responder, answer(population.types[partner % 2](p, r) > 0.5)});
    }
    agent->observe({lens.view(bargain, Side::proposer), partner});
    total += bargain.scores().proposer - payoffs.no_deal.proposer;
  }
  return total / static_cast<double>(games.size());
}

// One seed of the benchmark, whose targets are for the mean of twenty.
TEST_CASE("trained on 600 rounds, the learned proposer earns nearly what an informed one does") {
  for (const ResponderPopulation& population : responder_populations()) {
    CAPTURE(population.name);
    const EarningsTrial trial(population, 1000, 1);
    const double learned = trial.share(train_side(Side::responder, play_training_rounds({}, population)));
    CHECK(learned >= population.target);
    CHECK(learned > trial.share(equilibrium_agent()));
    CHECK(learned > trial.share(nash_agent()));
  }
}

TEST_CASE("in repeated play the learned proposer earns more when it is told the answers") {
  const ResponderPopulation mixed = responder_populations().back();
  const BehaviourModel responders = train_side(Side::responder, play_training_rounds({}, mixed)).model;
  const double told = earned_in_repeated_play(responders, mixed, {});
  const double untold = earned_in_repeated_play(responders, mixed, {.fate = false});
  CHECK(told > 1.03 * untold);
}

}  // namespace
}  // namespace ctlab::testing
