// Making groups comparable that were dealt different games.
#pragma once

#include <array>
#include <optional>

#include "analysis/inference/sample.hpp"

namespace ctlab {

/// Both samples less each game's effect, by least squares with an effect for each game and for each group in
/// each condition. Nothing where a game is played, on average, by more than half of the groups, whose plain
/// means then compare well enough.
[[nodiscard]] std::optional<std::array<Sample, 2>> without_dealt_games(const Sample& first,
                                                                       const Sample& second);

}  // namespace ctlab
