// One turn of the dialogue agent, with what it meant by its words.
#pragma once

#include "models/dialogue/dialogue_agent.hpp"
#include "models/dialogue/generator.hpp"

namespace ctlab::dialogue {

struct Reply {
  Act act;
  std::optional<SpokenLine> line;  ///< With the act `talk`, and no other.
};

/// Depends on its arguments alone. `seed` is the agent's. Throws AgentFailure if the view has no listing.
[[nodiscard]] Reply reply_to(const Turn& turn, const DialogueAgentSettings& settings, Seed seed);

}  // namespace ctlab::dialogue
