// Learning a manager from people's decisions, and improving it by policy gradient.
#pragma once

#include <span>

#include "models/dialogue/dialogue_agent.hpp"
#include "models/dialogue/manager.hpp"

namespace ctlab::dialogue {

/// The paper's: -1 without a deal, and else the side's utility, minus the gap between both utilities, or the
/// number of lines. `goal` is not `supervised`.
[[nodiscard]] double reward_of(ManagerKind goal, const Listing& listing, Side side,
                               std::optional<double> deal, int lines);

/// Maximises the likelihood of the decisions. Without any, all open choices are equally likely.
[[nodiscard]] Manager imitate(std::span<const Decision> decisions, Seed seed);

/// REINFORCE, in both roles against `supervised`, on made-up prices and targets.
[[nodiscard]] Manager reinforce(const Manager& supervised, ManagerKind goal, Seed seed, int updates = 400);

}  // namespace ctlab::dialogue
