// Comparisons that refine a profile which a person has entered.
#pragma once

#include "game/view.hpp"

namespace ctlab {

/// Follows the side's request or verdict, in a view with a brief: the refined `Elicited`, and then the next
/// `Query` if one is worth asking. It reads no score. A blinded view would lose the reservation value.
[[nodiscard]] std::vector<Remark> refine_profile(const View& view);

}  // namespace ctlab
