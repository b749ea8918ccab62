// Comparisons that refine a profile which a person has entered.
#pragma once

#include "game/view.hpp"

namespace ctlab {

/// Follows the side's request or verdict, in a blinded view with a brief: the refined `Elicited`, and then
/// the next `Query` if one is worth asking.
[[nodiscard]] std::vector<Remark> refine_profile(const View& blind);

}  // namespace ctlab
