#include "game/walk.hpp"

#include "game/reach.hpp"

namespace ctlab {

Finish move_toward(const Board& board, Square start, Square goal, const Chips& chips, Rules rules) {
  const Hands hands(chips);
  Stop best{distance(start, goal), 0};
  Finish finish;
  finish.path = with_reach(board, start, goal, hands, [&](const auto& reach) {
    int best_hand = 0;
    hands.for_each([&](const Hands::Hand& spent) {
      const auto nearest = reach.nearest(spent.number);
      if (!nearest || !Stop{*nearest, spent.size}.beats(best, rules)) return;
      best = {*nearest, spent.size};
      best_hand = spent.number;
    });
    return reach.path(best_hand);
  });
  finish.left = chips;
  for (std::size_t step = 1; step < finish.path.size(); ++step)
    finish.left.add(board.at(finish.path[step]), -1);
  finish.distance = best.distance;
  finish.score = best.score(chips.total(), rules.scoring);
  return finish;
}

Finish move_toward(const Game& game, Side side, const Chips& chips) {
  return move_toward(game.board, game.players[side].at, game.goal_of(side), chips, game.rules);
}

}  // namespace ctlab
