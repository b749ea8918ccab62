// How well the model over goal squares finds a bidder's goal, on generated games.
#include <fmt/format.h>

#include "game/generator.hpp"
#include "tests/models/bidders.hpp"

namespace {

using namespace ctlab;
using namespace ctlab::testing;

/// An exchange whose benefit is nearest a share of the side's best, by lot among equals.
Outcome exchange_near(const Payoffs& payoffs, Side side, double share, Random& random) {
  std::vector<int> offers = random.permutation(payoffs.exchanges.size());
  std::erase(offers, payoffs.exchanges.empty_index());
  const auto benefit = [&](int offer) { return payoffs.benefit(offer)[side]; };
  const double target = share * benefit(std::ranges::max(offers, {}, benefit));
  return std::ranges::min(offers, {}, [&](int offer) { return std::abs(benefit(offer) - target); });
}

/// The responder bids; before each bid it refuses the proposer's offer, if that is worth less.
std::unique_ptr<Belief> belief_after(const Game& game, const Payoffs& payoffs, const Bidder& bidder,
                                     Random& random) {
  auto belief = goal_belief(game, Side::responder);
  View pretence{.side = Side::responder, .game = game};
  if (bidder.candour == Candour::lying)
    pretence.game->players.responder.goal = {random.below(game.board.rows()),
                                             random.below(game.board.columns())};
  if (bidder.candour != Candour::silent) belief->hear(true_priorities(pretence));
  for (int k = 0; k < bidder.bids; ++k) {
    const double share = 1 - bidder.depth * std::pow(1.0 * k / bidder.bids, 1 / bidder.exponent);
    const Outcome offer = exchange_near(payoffs, Side::proposer, share, random);
    const Outcome bid =
        exchange_near(payoffs, Side::responder, share + bidder.noise * random.normal(), random);
    belief->observe(bid);
    if (payoffs.benefit(offer).responder < payoffs.benefit(bid).responder)
      belief->observe_refusal(offer, bid);
  }
  return belief;
}

void print_row(std::string_view name, const std::vector<Game>& games, const Bidder& bidder) {
  Random random(1);
  double chance = 0;
  double correlation = 0;
  for (const Game& game : games) {
    const Payoffs payoffs = solve(game);
    const auto belief = belief_after(game, payoffs, bidder, random);
    const Square goal = game.goal_of(Side::responder);
    chance += belief->estimate()[goal.row * game.board.columns() + goal.column];
    std::vector<double> truth(payoffs.scores.size());
    std::ranges::transform(payoffs.scores, truth.begin(), &BySide<Points>::responder);
    correlation += boost::math::statistics::correlation_coefficient(truth, belief->utilities());
  }
  const auto count = static_cast<double>(games.size());
  fmt::print("{:<34} {:.3f}      {:.3f}\n", name, chance / count, correlation / count);
}

}  // namespace

int main() {
  const std::vector<Game> games = generate_games({.own_goals = true}, 300, 1);
  fmt::print("{:<34} True goal  Correlation\n", "Mean of 300 games");
  print_row("Prior", games, {.bids = 0});
  print_row("True priorities alone", games, {.bids = 0, .candour = Candour::sincere});
  print_row("3 offers", games, {.depth = 0.8, .bids = 3});
  print_row("10 offers", games, {.depth = 0.8, .bids = 10});
  print_row("10 offers, noise of 0.2", games, {.depth = 0.8, .bids = 10, .noise = 0.2});
  print_row("10 offers, true priorities", games, {.depth = 0.8, .bids = 10, .candour = Candour::sincere});
  print_row("10 offers, another goal's", games, {.depth = 0.8, .bids = 10, .candour = Candour::lying});
}
