// What a session tells its agents, and what it tells people about them.
#pragma once

#include "experiments/session/session.hpp"
#include "models/agents/agent.hpp"

namespace ctlab {

/// The round as it stands, for the agent in the person's seat.
[[nodiscard]] Turn turn_in(const Session& session, PersonId person, const Match& match);

/// The running time before which the agent does not make the move that is now its turn.
[[nodiscard]] Millis thinks_until(const Session& session, PersonId person);

[[nodiscard]] wire::Disclosure disclosure_for(const Session& session, const Visit& visit);

/// A line for the experimenter that names the agent, its seat and the reason.
[[nodiscard]] std::string failure_in_words(const Session& session, const event::AgentFailed& failed);

}  // namespace ctlab
