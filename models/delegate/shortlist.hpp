// The few outcomes that a delegate weighs in one step, and their chances with the other side.
#pragma once

#include "models/agents/outlook.hpp"
#include "models/delegate/horizon.hpp"
#include "models/delegate/look_ahead.hpp"

namespace ctlab {

/// No deal; the other side's latest offers; and, at each level of its utility, the outcome that seems best
/// for the owner and some that might be. None is the status quo, and none repeats.
[[nodiscard]] std::vector<Outcome> shortlist_for(const View& blind, const Outlook& opponent,
                                                 const PreferenceBelief& owner);

[[nodiscard]] Openings openings_of(const std::vector<Outcome>& shortlist, const View& blind,
                                   const Outlook& opponent, const Horizon& horizon);

}  // namespace ctlab
