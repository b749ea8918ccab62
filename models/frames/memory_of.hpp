// What a frames agent has learned, for those who hold it as any other agent.
#pragma once

#include <optional>
#include <string>

#include "models/agents/agent.hpp"

namespace ctlab {

/// The text of a frames file, which is JSON; none unless `agent` is a frames agent that learns.
[[nodiscard]] std::optional<std::string> memory_of(const Agent& agent);

}  // namespace ctlab
