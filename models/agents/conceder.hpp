// The time-dependent tactics of Faratin, Sierra and Jennings (1998).
#pragma once

#include "models/agents/agent.hpp"

namespace ctlab {

constexpr double boulware_exponent = 0.2;
constexpr double linear_exponent = 1;
constexpr double conceder_exponent = 2;

/// At progress t it has given up the share t^(1 / `exponent`) of the way from its best outcome to no deal.
/// It offers the least that reaches this target, and accepts whatever does. It plays only negotiations.
[[nodiscard]] std::unique_ptr<Agent> time_dependent_agent(double exponent);

}  // namespace ctlab
