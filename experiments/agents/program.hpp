// The kind `program`: an agent in any language, as a child process. docs/python.md has the protocol.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

/// Reads `command`, `time_limit`, `start_limit` and `learns`.
void read_program(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);

}  // namespace ctlab
