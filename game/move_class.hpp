// The six classes of move of Hindriks, Jonker and Tykhonov.
#pragma once

#include "game/names.hpp"

namespace ctlab {

enum class MoveClass { silent, nice, concession, fortunate, unfortunate, selfish };
constexpr auto names(MoveClass /*unused*/) {
  return words("silent", "nice", "concession", "fortunate", "unfortunate", "selfish");
}

/// By how an offer changes the mover's and the other's utility from the mover's offer before. A change
/// within `tolerance` is none.
[[nodiscard]] inline MoveClass classify_move(double own_change, double other_change,
                                             double tolerance = 1e-9) {
  const bool other_gains = other_change > tolerance;
  const bool other_loses = other_change < -tolerance;
  if (own_change > tolerance) return other_gains ? MoveClass::fortunate : MoveClass::selfish;
  if (other_loses) return MoveClass::unfortunate;
  if (own_change < -tolerance) return MoveClass::concession;
  return other_gains ? MoveClass::nice : MoveClass::silent;
}

}  // namespace ctlab
