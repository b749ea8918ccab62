// What a side has told of its preferences.
#pragma once

#include <utility>

#include "game/view.hpp"

namespace ctlab {

/// It points into the view.
struct Testimony {
  const Elicited* entered = nullptr;                              ///< The last that the side entered itself.
  std::vector<std::pair<const Query*, Verdict::Choice>> answers;  ///< Since then.
};

[[nodiscard]] Testimony testimony_of(const View& view);

/// The view as its side has described it: with the latest elicited profile, if any, in place of the true one.
[[nodiscard]] View as_elicited(View view);

}  // namespace ctlab
