// The automatic move at the end of a round.
#pragma once

#include <vector>

#include "game/game.hpp"

namespace ctlab {

struct Finish {
  std::vector<Square> path;  ///< From the start, which it includes, to where the player stops.
  Chips left;
  int distance = 0;  ///< From the last square to the goal.
  Points score = 0;
};

/// Where a player ends up, and with what, after spending `chips` on the way to `goal`.
[[nodiscard]] Finish move_toward(const Board& board, Square start, Square goal, const Chips& chips,
                                 Rules rules);

/// The same for one side of a game, were it to hold `chips`.
[[nodiscard]] Finish move_toward(const Game& game, Side side, const Chips& chips);

}  // namespace ctlab
