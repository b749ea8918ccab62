// Every kind of agent. A new one is a class in models/agents/ and a line in kinds.cpp; only one with settings
// of its own also needs a function that reads them.
#pragma once

#include "experiments/agents/roster.hpp"

namespace ctlab {

struct AgentKind {
  std::string_view name;
  std::vector<std::string_view> keys;  ///< Its own settings.
  /// Sets `entry.make`, and whatever else the kind decides.
  std::function<void(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry)> read;
  bool needs_settings = false;  ///< It cannot play without the first of its keys.
  bool has_words = false;       ///< It writes its own messages, and so has no `speaks` setting.
};

[[nodiscard]] const std::vector<AgentKind>& agent_kinds();

}  // namespace ctlab
