// The kinds of agent that play by a model file, which the key `model` names.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

void read_human_like(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);
void read_learned(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);

}  // namespace ctlab
