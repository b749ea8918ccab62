// The Path Finder: routes to the goal for any hand, and what each still needs.
#pragma once

#include <vector>

#include "game/game.hpp"

namespace ctlab {

struct Route {
  std::vector<Square> path;  ///< From the start, which it includes, to the goal.
  Chips needed;
  Chips missing;
};

/// Up to `count` routes that need different chips: fewest missing first, then shortest. Never none.
[[nodiscard]] std::vector<Route> suggest_routes(const Game& game, Side side, const Chips& chips,
                                                int count = 3);

}  // namespace ctlab
