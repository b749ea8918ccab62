// The parts of a study file that seat computers, and that say what people are told of them.
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// `agent_seats` and `agent_role` of one [[conditions]] entry, whose seats have been read.
void read_agent_seats(const TomlTable& entry, Condition& condition);

/// [[agents]], [guests] and `deception`, once the conditions, the design and the dropouts have been read.
void read_agents(const TomlTable& top, StudyFolder& folder, Study& study);

/// In some condition, or as the stand-in.
[[nodiscard]] bool has_a_seat(const Study& study, const std::string& agent);

/// Whom a person may truly face in the condition; if that is null, in any.
[[nodiscard]] wire::Disclosure computers_in(const Study& study, const Condition* condition);

[[nodiscard]] inline bool fixes_roles(const Condition& condition) {
  return condition.agent_role == AgentRole::proposer || condition.agent_role == AgentRole::responder;
}

/// "3 learned, 3 nash", or "none".
[[nodiscard]] std::string agent_seats_in_words(const std::map<std::string, int>& agent_seats);

[[nodiscard]] std::vector<std::string> agent_warnings(const Study& study);

}  // namespace ctlab
