// A condition's rounds as the plain decisions that models take.
#pragma once

#include "analysis/results/arms.hpp"
#include "models/behaviour/decisions.hpp"

namespace ctlab {

/// With fewer, a type would be one or two people.
constexpr int least_people_for_types = 8;

/// Participants' own proposals and answers; of one class of games, if that is given.
[[nodiscard]] Decisions decisions_of(const Arm& arm, std::optional<Dependency> only = std::nullopt);

}  // namespace ctlab
