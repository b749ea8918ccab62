// The lots of chips that a message names, such as "your two reds and a green", and what it says of each.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/chip_tokens.hpp"

namespace ctlab {

struct ChipLot {
  /// How far the words ask for it to change hands, from least to most.
  enum class Force {
    described,  ///< "I have a red"
    named,      ///< "a red"
    needed,     ///< "I need a red", or "for a red": part of an exchange, if something else proposes one.
    wanted,     ///< "I want a red"
    dealt,      ///< "give me a red"
  };
  static constexpr int all_held = -1;

  std::array<int, Game::max_colors> counts{};  ///< By paint.
  Force force = Force::named;
  std::optional<Side> giver;
  std::optional<Side> likely_giver;  ///< By a verb that leaves it open.
  bool linked = false;               ///< It is given for the lot before it.
  bool in_return = false;            ///< It is given for whatever else is proposed.
  bool unclear = false;
  bool refused = false;
  int sentence = 0;
};

[[nodiscard]] std::vector<ChipLot> chip_lots(const std::vector<ChipToken>& tokens, Side writer);

}  // namespace ctlab
