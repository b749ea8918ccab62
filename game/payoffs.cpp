#include "game/payoffs.hpp"

#include "game/reach.hpp"

namespace ctlab {

namespace {

/// What a player can do with one hand.
struct Prospect {
  Stop stop;
  Points score = 0;
  bool goal_in_reach = false;  ///< Under `best-score` a player may still stop short of it.
};

/// By hand. The best walk with a hand spends all of it, or is the best walk with one chip fewer.
std::vector<Prospect> prospects_of(const Game& game, Side side, const Hands& hands) {
  const Square start = game.players[side].at;
  const Square goal = game.goal_of(side);
  return with_reach(game.board, start, goal, hands, [&](const auto& reach) {
    std::vector<Prospect> prospects(hands.count());
    hands.for_each([&](const Hands::Hand& hand) {
      const auto nearest = reach.nearest(hand.number);
      Prospect best{.stop = nearest ? Stop{*nearest, hand.size} : Stop{distance(start, goal), 0},
                    .goal_in_reach = nearest == 0};
      for (std::size_t i = 0; i < hands.digits().size(); ++i) {
        if (hand.counts[i] == 0) continue;
        const Prospect& smaller = prospects[hand.number - hands.digits()[i].stride];
        if (smaller.stop.beats(best.stop, game.rules)) best.stop = smaller.stop;
        best.goal_in_reach |= smaller.goal_in_reach;
      }
      best.score = best.stop.score(hand.size, game.rules.scoring);
      prospects[hand.number] = best;
    });
    return prospects;
  });
}

Dependency dependency_of(bool proposer_arrives, bool responder_arrives) {
  if (proposer_arrives) return responder_arrives ? Dependency::neither : Dependency::responder;
  return responder_arrives ? Dependency::proposer : Dependency::both;
}

int find_equilibrium(const Payoffs& payoffs) {
  const auto scores = [&](int index) {
    return std::pair(payoffs.scores[index].proposer, payoffs.scores[index].responder);
  };
  const auto chips_moved = [&](int index) {
    const Exchange exchange = payoffs.exchanges.at(index);
    return exchange.give.total() + exchange.take.total();
  };
  int best = payoffs.exchanges.empty_index();
  for (int index = 0; index < payoffs.exchanges.size(); ++index) {
    if (payoffs.benefit(index).responder < 0 || scores(index) < scores(best)) continue;
    if (scores(index) > scores(best) || chips_moved(index) < chips_moved(best)) best = index;
  }
  return best;
}

}  // namespace

Payoffs solve(const Game& game) {
  const Hands hands(game.players.proposer.chips + game.players.responder.chips);
  const std::vector<Prospect> proposer = prospects_of(game, Side::proposer, hands);
  const std::vector<Prospect> responder = prospects_of(game, Side::responder, hands);

  // An exchange has the number of the proposer's hand. The responder holds the rest, numbered from the end.
  const int last = hands.count() - 1;
  Payoffs payoffs{.exchanges = ExchangeSpace(game)};
  payoffs.scores.reserve(hands.count());
  for (int index = 0; index <= last; ++index) {
    payoffs.scores.push_back({proposer[index].score, responder[last - index].score});
  }
  const int empty = payoffs.exchanges.empty_index();
  payoffs.no_deal = payoffs.scores[empty];
  payoffs.dependency = dependency_of(proposer[empty].goal_in_reach, responder[last - empty].goal_in_reach);
  payoffs.equilibrium = find_equilibrium(payoffs);
  return payoffs;
}

}  // namespace ctlab
