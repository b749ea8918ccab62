// How a condition shows a bargain. Everything that a seat learns of one passes through here.
#pragma once

#include "game/bargain.hpp"
#include "game/feedback.hpp"

namespace ctlab {

struct Lens {
  ViewKind kind = ViewKind::task;
  Feedback feedback;
  std::vector<Outcome> cell_order;  ///< The outcome behind each cell; only `table` has cells.
  bool secret = false;              ///< Neither side sees the other's preferences.
  Channels channels;

  [[nodiscard]] View view(const Bargain& bargain, Side side) const;
  /// An outcome in the words of the view.
  [[nodiscard]] Terms name(const Scenario& scenario, Outcome outcome) const;
  /// A seat's act in the scenario's own terms. Throws InputError, in words that suit the view.
  [[nodiscard]] Act translate(const Bargain& bargain, const Act& act) const;
};

}  // namespace ctlab
