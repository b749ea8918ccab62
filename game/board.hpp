// The grid of coloured squares.
#pragma once

#include <string>
#include <vector>

#include "game/chips.hpp"

namespace ctlab {

/// Counted from 0 at the top left.
struct Square {
  int row = 0;
  int column = 0;
  bool operator==(const Square&) const = default;
};

/// Manhattan distance.
[[nodiscard]] int distance(Square from, Square to);

class Board {
 public:
  static constexpr int max_side = 16;

  Board() = default;
  /// From rows of letters. Throws InputError if they are none, ragged, not letters, or past `max_side`.
  explicit Board(const std::vector<std::string>& rows);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Square square) const;
  [[nodiscard]] Color at(Square square) const { return squares_[square.row * columns_ + square.column]; }
  [[nodiscard]] std::vector<std::string> letters() const;
  bool operator==(const Board&) const = default;

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Color> squares_;
};

}  // namespace ctlab
