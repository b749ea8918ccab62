// How a conversation will go on, by the slides' formula.
#pragma once

#include "models/frames/frame.hpp"

namespace ctlab::frames {

struct Continuation {
  std::string frame;
  std::vector<Atom> messages;  ///< The rest of the frame, with every variable replaced.
  double probability = 0;
  double carried_out = 0;  ///< By the counters, the share of such conversations that came to the frame's end.
};

/// The likeliest first; none if no frame with a remembered case fits. Open variables range over the symbols
/// in the facts, the cases and `prefix`. A condition holds if it is among the facts. Throws InputError if
/// there are too many substitutions to list.
[[nodiscard]] std::vector<Continuation> continuations(const Repertoire& repertoire,
                                                      const std::vector<Atom>& prefix);

}  // namespace ctlab::frames
