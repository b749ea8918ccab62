// What a participant is doing with the adviser, and what it keeps between frames.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "formats/wire/advice.hpp"
#include "game/path_finder.hpp"
#include "game/shared.hpp"

namespace ctlab::client {

/// Lasts one round.
struct AdviserState {
  enum class Tab { plot, moves, estimate };

  Tab tab = Tab::plot;
  std::vector<int> ranking;  ///< Of the topics, as far as they have been clicked.
  /// The latest advice. It stays on the screen until that for the next move has come.
  Shared<wire::Advice> advice;
  /// What the plot spans of the own score. It only ever widens, so that the plot stands still.
  std::optional<std::pair<Score, Score>> span;
  // Kept, since they take many milliseconds in the largest games.
  std::optional<Route> route;
  std::optional<Score> best;
};

}  // namespace ctlab::client
