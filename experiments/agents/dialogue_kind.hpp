// The kind of agent that haggles in words.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

void read_dialogue_agent(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);

}  // namespace ctlab
