#include "game/hands.hpp"

#include "game/error.hpp"
#include "game/game.hpp"

namespace ctlab {

double count_hands(const Chips& pool) {
  double count = 1;
  for (const Color color : pool.colors()) count *= pool.count(color) + 1;
  return count;
}

Hands::Hands(const Chips& pool) {
  digits_.reserve(Game::max_colors);
  for (const Color color : pool.colors()) {
    digits_.push_back({color, pool.count(color), count_});
    count_ *= pool.count(color) + 1;
    if (count_ > Game::max_exchanges) {
      throw InputError("these chips can be split in more than " + std::to_string(Game::max_exchanges) +
                       " ways, which is the limit; use fewer chips or colours");
    }
  }
}

}  // namespace ctlab
