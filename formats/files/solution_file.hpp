// A solved game as JSON.
#pragma once

#include <string>

#include "game/game.hpp"

namespace ctlab {

/// One object, with no line break: the no-deal scores, dependency, every exchange, and the equilibrium offer.
[[nodiscard]] std::string format_solution(const Game& game);

}  // namespace ctlab
