// Which frames fit a turn, and the best substitution in each.
#pragma once

#include "models/frames/position.hpp"

namespace ctlab::frames {

/// A frame's next act.
struct Framing {
  int frame = 0;
  Act act;
  double expected = 0;  ///< Utility.
  bool closes = false;  ///< It is the deal, so `expected` is exact.
};

/// Every act is legal. Frames that have been left are taken up anew from the standing offer.
[[nodiscard]] std::vector<Framing> framings(const Position& position, const std::vector<Script>& scripts,
                                            const Settings& settings);

/// For a turn that no frame fits.
[[nodiscard]] Act unframed_act(const Position& position);

}  // namespace ctlab::frames
