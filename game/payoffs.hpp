// A game solved: both scores for every exchange, and what follows from them.
#pragma once

#include <vector>

#include "game/exchange.hpp"

namespace ctlab {

/// Who cannot reach the goal with their own chips.
enum class Dependency { neither, proposer, responder, both };
constexpr auto names(Dependency /*unused*/) { return words("neither", "proposer", "responder", "both"); }

struct Payoffs {
  ExchangeSpace exchanges;
  std::vector<BySide<Points>> scores;  ///< By exchange number.
  BySide<Points> no_deal;
  Dependency dependency = Dependency::neither;
  /// The equilibrium offer that is best for the responder; among equals, the one that moves the fewest chips.
  int equilibrium = 0;

  /// Score less the no-deal score.
  [[nodiscard]] BySide<Points> benefit(int exchange) const {
    return {scores[exchange].proposer - no_deal.proposer, scores[exchange].responder - no_deal.responder};
  }
  /// Whether it gives the proposer the most among exchanges that leave the responder no worse off.
  [[nodiscard]] bool is_equilibrium(int exchange) const {
    return benefit(exchange).responder >= 0 && scores[exchange].proposer == scores[equilibrium].proposer;
  }
};

[[nodiscard]] Payoffs solve(const Game& game);

}  // namespace ctlab
