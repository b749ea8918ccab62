// One condition's chat and ratings, and how each of its agents fared.
#pragma once

#include <map>

#include "analysis/inference/estimates.hpp"
#include "analysis/results/contrasts.hpp"
#include "formats/files/dialogue_file.hpp"

namespace ctlab {

/// Messages by their model-labelled intent.
using IntentCounts = std::array<int, dialogue::intent_count>;

struct AgentSummary {
  std::string name;
  int dialogues = 0;
  std::map<MeasureId, Estimate> means;  ///< Of TalkSummary::by_agent.
  /// Its dialogues less those of all the condition's other agents. None for a lone agent, or the second of
  /// two.
  std::optional<Comparison> against_others;
};

struct TalkSummary {
  std::string name;  ///< The arm's.
  bool simulated = false;
  bool haggling = false;
  std::map<MeasureId, Estimate> means;  ///< Of talk_measures.
  IntentCounts of_participants{};
  IntentCounts of_agents{};            ///< And of all else that the server played.
  std::map<std::string, int> parsers;  ///< How many of those messages each labelled.
  std::vector<MeasureId> by_agent;     ///< Those of agent_measures that the arm has.
  std::vector<AgentSummary> agents;    ///< By name.
  int family = 0;                      ///< How many contrasts of agents Holm's correction spans.

  [[nodiscard]] const Estimate& mean(MeasureId measure) const { return means.at(measure); }
};

/// None for an arm without chat or ratings. If `primary` names any of the agents' measures, Holm's correction
/// spans those; else it spans all, and none is primary.
[[nodiscard]] std::optional<TalkSummary> summarise_talk(const Arm& arm, const std::vector<MeasureId>& primary,
                                                        Seed seed);

}  // namespace ctlab
