// A game drawn in plain text.
#pragma once

#include <string>

#include "game/game.hpp"

namespace ctlab {

/// The board with both players and the goal, their chips, the rules, and what the game is worth.
[[nodiscard]] std::string draw_game(const Game& game);

}  // namespace ctlab
