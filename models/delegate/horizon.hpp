// How much of a negotiation is left to a delegate, under a deadline in turns, in seconds, or both.
#pragma once

#include "game/view.hpp"

namespace ctlab {

struct Horizon {
  int offers = 0;             ///< That it can expect to make, the present one included.
  bool answers_last = false;  ///< The other side makes the last offer.
  bool overdue = false;       ///< An offer may well get no answer in time.
  bool time_to_ask = true;
  double progress = 0;  ///< As in `Course`, or further where the delegate sets its own pace.
};

/// In the turn of the view's side.
[[nodiscard]] Horizon horizon_of(const View& view);

}  // namespace ctlab
