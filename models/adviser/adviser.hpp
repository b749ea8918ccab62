// The Pocket Negotiator's help with bidding (Hindriks and Jonker 2008).
#pragma once

#include "formats/wire/advice.hpp"
#include "game/view.hpp"

namespace ctlab {

/// It depends on the view alone, which has a `course`, and so tells a seat nothing that it may not know.
/// It goes by the side's latest elicited profile, if there is one.
[[nodiscard]] wire::Advice advise(const View& seen);

}  // namespace ctlab
