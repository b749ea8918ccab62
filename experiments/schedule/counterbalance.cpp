#include "experiments/schedule/counterbalance.hpp"

#include "game/random.hpp"

namespace ctlab {

std::vector<int> block_order(int conditions, int square, int row, Seed seed) {
  const std::vector<int> drawn = Random(seed).permutation(conditions);
  std::vector<int> order(conditions);
  for (int block = 0; block < conditions; ++block) {
    // 0, 1, -1, 2, -2 and so on; every second square is the mirror image.
    const int offset = (block + 1) / 2 * ((block + square) % 2 != 0 ? 1 : -1);
    order[block] = drawn[(row + offset + conditions) % conditions];
  }
  return order;
}

}  // namespace ctlab
