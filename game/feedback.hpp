#pragma once

namespace ctlab {

/// What a seat is told when a bargain ends.
struct Feedback {
  bool fate = true;  ///< Whether the offer was accepted.
  bool own_score = true;
  bool other_score = true;
  bool operator==(const Feedback&) const = default;
};

}  // namespace ctlab
