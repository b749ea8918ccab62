#include "game/board.hpp"

#include <cstdlib>

#include "game/error.hpp"

namespace ctlab {

int distance(Square from, Square to) {
  return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

Board::Board(const std::vector<std::string>& rows) {
  if (rows.empty() || rows.front().empty()) {
    throw InputError(R"(the board has no squares; give rows of letters, such as ["RG", "GB"])");
  }
  if (rows.size() > max_side || rows.front().size() > max_side) {
    throw InputError("the board is " + std::to_string(rows.size()) + " by " +
                     std::to_string(rows.front().size()) + "; the limit is " + std::to_string(max_side) +
                     " by " + std::to_string(max_side));
  }
  rows_ = static_cast<int>(rows.size());
  columns_ = static_cast<int>(rows.front().size());
  squares_.reserve(rows.size() * rows.front().size());
  for (int row = 0; row < rows_; ++row) {
    for (const char letter : rows[row]) squares_.push_back(parse_color(letter));
    if (rows[row].size() != rows.front().size()) {
      throw InputError("row " + std::to_string(row) + " has " + std::to_string(rows[row].size()) +
                       " squares but row 0 has " + std::to_string(columns_) + "; make the rows equally long");
    }
  }
}

bool Board::contains(Square square) const {
  return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
}

std::vector<std::string> Board::letters() const {
  std::vector<std::string> lines(rows_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) lines[row] += letter_of(at({row, column}));
  }
  return lines;
}

}  // namespace ctlab
