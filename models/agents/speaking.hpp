// Words for agents that have none of their own.
#pragma once

#include "models/agents/agent.hpp"

namespace ctlab {

/// One English message that states the act, and nothing that the act does not disclose. It is empty where the
/// round has no chat, or the words would tell what the feedback may hide, or none fit the limit on length.
[[nodiscard]] std::string act_in_words(const View& view, const Act& act, Seed seed);

/// It acts and observes as `agent` does, and says each act in words unless `agent` has a message of its own.
[[nodiscard]] std::unique_ptr<Agent> speaking(std::unique_ptr<Agent> agent);

}  // namespace ctlab
