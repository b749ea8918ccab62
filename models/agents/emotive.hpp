// A partner to practise with: it shows emotions, and reacts to those that it is shown.
#pragma once

#include "models/agents/agent.hpp"

namespace ctlab {

/// It concedes with time, appraises each offer that it gets, and signals the result. Friendly signals make it
/// concede sooner, and anger later, unless no deal would leave it badly off. It plays only negotiations.
[[nodiscard]] std::unique_ptr<Agent> emotive_agent();

}  // namespace ctlab
