// The kind `program`: an agent in any language, as a child process. docs/python.md has the protocol.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

/// Reads `command`, `time_limit`, `start_limit`, `learns` and `show_output`.
void read_program(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry);

/// Starts the entry's program in `folder`, waits until it is ready, and dismisses it. Returns the reason if
/// that fails. Other kinds of agent never fail.
[[nodiscard]] std::optional<std::string> failure_to_start(const AgentEntry& entry,
                                                          const std::filesystem::path& folder);

}  // namespace ctlab
