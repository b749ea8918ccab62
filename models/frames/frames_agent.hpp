// A negotiator that picks a frame by Q-learning, and the substitution in it by expected utility.
#pragma once

#include "models/agents/agent.hpp"
#include "models/frames/frame.hpp"

namespace ctlab {

/// `scripts_of` accepts the repertoire. Unless it `learns`, it ignores the rounds that it observes.
[[nodiscard]] std::unique_ptr<Agent> frames_agent(frames::Repertoire repertoire, bool learns);

}  // namespace ctlab
