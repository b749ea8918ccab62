// A delegate together with a simulated owner, so that it can take a seat like any agent.
#pragma once

#include "models/agents/agent.hpp"
#include "models/delegate/settings.hpp"

namespace ctlab {

enum class Asking { look_ahead, never, random };
constexpr auto names(Asking /*unused*/) { return words("look-ahead", "never", "random"); }

struct SimulatedDelegation {
  DelegateSettings settings;
  Asking policy = Asking::look_ahead;
  int random_questions = 10;  ///< All asked before its first act.
  /// The standard deviation with which the owner misjudges a score, as a share of the range of its scores.
  double noise = 0.03;
};

/// The owner reads the view, and the delegate only the blinded one. Their questions and answers are the
/// agent's remarks, and it remembers only those that later views hold. It plays only negotiations in the task
/// views.
[[nodiscard]] std::unique_ptr<Agent> delegate_agent(const SimulatedDelegation& delegation);

/// What one question costs the agent's owner, in the scores of `view`: the cost as a share of a domain's
/// points, or of the range of a game's scores. Zero for any other kind of agent.
[[nodiscard]] Score price_of_question(const Agent& agent, const View& view);

}  // namespace ctlab
