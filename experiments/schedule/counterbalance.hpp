// The orders in which groups play the conditions of a within-subject design: Williams's Latin squares.
#pragma once

#include <vector>

#include "game/seed.hpp"

namespace ctlab {

/// How many Latin squares it takes for each condition to follow each other one equally often.
[[nodiscard]] constexpr int squares_to_balance(int conditions) {
  return conditions > 1 && conditions % 2 != 0 ? 2 : 1;
}

/// One row of a square, both from 0. A square's rows put each condition once in each position.
[[nodiscard]] std::vector<int> block_order(int conditions, int square, int row, Seed seed);

}  // namespace ctlab
