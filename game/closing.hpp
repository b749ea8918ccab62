// The search for a deal that both sides prefer to the one that they agreed on (Raiffa 1985).
#pragma once

#include "game/scenario.hpp"

namespace ctlab {

/// Of the outcomes that give both sides more than `deal`, the one with the largest product of gains.
[[nodiscard]] std::optional<Outcome> better_for_both(const Scenario& scenario, Outcome deal);

}  // namespace ctlab
