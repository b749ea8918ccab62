// How a simulated participant bargains over several turns. Every trait is an assumption.
#pragma once

#include <string_view>

#include "formats/wire/advice.hpp"
#include "game/seed.hpp"
#include "models/agents/outlook.hpp"

namespace ctlab {

/// A share runs from 0 at no deal, or at the worst outcome if that is better, to 1 at the best.
struct Negotiator {
  double ambition = 0;  ///< The share that it asks for first.
  double limit = 0;     ///< And when its patience ends.
  double exponent = 0;  ///< Of the curve between the two: below 1 it concedes late.
  int patience = 0;     ///< In turns of both sides.
  int care = 0;         ///< How many offers it compares for the other side's sake.
  double temper = 0;    ///< The chance of walking away from a poor offer, once both have bid twice.
  double heed = 0;      ///< The chance of doing as an adviser says.

  // Where reasons may be asked for.
  double curiosity = 0;   ///< The chance of asking, until a reason has been given or withheld; then less.
  double openness = 0;    ///< The chance of answering.
  double dishonesty = 0;  ///< The chance that the answer is false, where it may be.
  double pugnacity = 0;   ///< The chance of attacking a reason with an alternative, if it sees one.
  double suspicion = 0;   ///< Else the chance of doubting it. A third of that where claims must be true.

  /// `outlook` was updated with `view`. `counsel` may be null.
  [[nodiscard]] Act act(const Outlook& outlook, const View& view, const wire::Counsel* counsel,
                        Seed seed) const;
};

/// Of the participant known by `seed` and `label`.
[[nodiscard]] Negotiator draw_negotiator(Seed seed, std::string_view label);

}  // namespace ctlab
