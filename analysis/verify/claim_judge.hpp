// What claims mean, written a second time. Of game/claims it shares only the Path Finder, which defines a
// side's best routes.
#pragma once

#include "game/domain_scenario.hpp"
#include "game/game.hpp"

namespace ctlab {

enum class ClaimStanding { impossible, untrue, holds };

[[nodiscard]] ClaimStanding judge_claim(const Game& game, Side by, const Claim& claim);
[[nodiscard]] ClaimStanding judge_claim(const DomainCase& facts, Side by, const Claim& claim);

/// The claim is possible, and `wanted` is the claimant's standing offer.
[[nodiscard]] bool satisfies(const Game& game, Side claimant, const Claim& claim,
                             const Exchange& alternative);
[[nodiscard]] bool satisfies(const DomainCase& facts, const Claim& claim, Bid wanted, Bid alternative);

}  // namespace ctlab
