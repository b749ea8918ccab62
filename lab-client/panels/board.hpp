// The board's geometry, for what others draw on it.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/game.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// Where the squares lie on the canvas.
struct Grid {
  Point first;  ///< The centre of the top left square.
  float side = 0;

  [[nodiscard]] Point centre(Square square) const {
    return first + Point{square.column * side, square.row * side};
  }
  /// Whether a square has room for its symbol in a corner, and for words.
  [[nodiscard]] bool roomy() const { return side >= 56; }
  /// 1 for two marks on one spot, falling to 0 a square apart. Marks make way for each other by so much.
  [[nodiscard]] float crowding(Point a, Point b) const {
    return std::max(0.F, 1 - std::hypot(a.x - b.x, a.y - b.y) / side);
  }
};

}  // namespace ctlab::client
