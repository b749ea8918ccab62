// Every kind of agent. A new one needs a function that reads its settings, and a line in kinds.cpp.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

struct AgentKind {
  std::string_view name;
  std::vector<std::string_view> keys;  ///< Its own settings.
  /// Sets `entry.make`, and whatever else the kind decides.
  std::function<void(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry)> read;
  bool needs_settings = false;
};

[[nodiscard]] const std::vector<AgentKind>& agent_kinds();

}  // namespace ctlab
