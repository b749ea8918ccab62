// The settings of the agent that plays by interaction frames.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

void read_frames_agent(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);

}  // namespace ctlab
