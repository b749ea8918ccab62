// How a simulated participant haggles: as the dialogue agent that needs no training.
#pragma once

#include <string_view>

#include "game/seed.hpp"
#include "game/view.hpp"

namespace ctlab {

struct HagglingTurn {
  Act act;
  std::optional<Message> message;  ///< Only with `talk`, since a person's message is their move.
};

/// Of the participant known by `seed` and `label`, whose turn it must be.
[[nodiscard]] HagglingTurn simulated_haggling(Seed seed, std::string_view label, const View& view);

}  // namespace ctlab
