// Agents that need no data.
#pragma once

#include "models/agents/agent.hpp"

namespace ctlab {

/// Takes the most that leaves the other no worse off, and among equals is kindest. Accepts whatever does not
/// hurt it.
[[nodiscard]] std::unique_ptr<Agent> equilibrium_agent();

/// Offers the largest product of benefits (Nash 1950), and among equals takes the most. Accepts whatever
/// gives it as much as it would be offered by its like.
[[nodiscard]] std::unique_ptr<Agent> nash_agent();

/// Every exchange and no offer are equally likely, as are accepting and rejecting. In a negotiation it
/// accepts one offer in ten before the last turn, and else counters with any outcome.
[[nodiscard]] std::unique_ptr<Agent> random_agent();

}  // namespace ctlab
