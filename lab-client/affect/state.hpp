// What a participant is doing with the mood page, the signals and the tips.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/affect.hpp"
#include "game/view.hpp"

namespace ctlab::client {

/// Lasts one round.
struct AffectState {
  // Nothing is chosen at first, so that no answer is suggested.
  std::optional<int> pleasure;
  std::optional<int> arousal;
  std::optional<ConflictStyle> style;

  Millis signal_again_at = 0;  ///< Until then a click on a signal is the second of a double click.
  std::vector<Tip> tips;       ///< Those of the latest frame.
  std::size_t tip = 0;         ///< The place of the one in view.
};

}  // namespace ctlab::client
