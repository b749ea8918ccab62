#include "analysis/dialogue/talk_summary.hpp"

#include <algorithm>
#include <set>

#include "analysis/dialogue/measures.hpp"
#include "analysis/results/plan.hpp"

namespace ctlab {

namespace {

/// Empty unless a participant faced a named agent in a round that counts.
std::string agent_faced(const auto& play) {
  if (!talk_counts(play) || play.participant.proposer == play.participant.responder) return "";
  return play.round->agents[play.participant.proposer ? Side::responder : Side::proposer];
}

/// The rounds against the agents whose names are `wanted`.
Arm rounds_against(const Arm& arm, std::string name, const auto& wanted) {
  Arm part = arm;
  part.name = std::move(name);
  const auto unwanted = [&](const auto& play) {
    const std::string agent = agent_faced(play);
    return agent.empty() || !wanted(agent);
  };
  std::erase_if(part.plays, unwanted);
  std::erase_if(part.negotiations, unwanted);
  return part;
}

void count_intents(TalkSummary& summary, const Arm& arm) {
  for_each_play(arm, [&](const auto& play) {
    if (!talk_counts(play)) return;
    for (const ChatMessage& message : play.round->talk.messages) {
      const std::optional<std::size_t> place = intent_place(message.label.intent);
      if (!place) continue;
      ++(play.participant[message.by] ? summary.of_participants : summary.of_agents).at(*place);
      ++summary.parsers[message.label.parser];
    }
  });
}

void summarise_agents(TalkSummary& summary, const Arm& arm, Seed seed) {
  std::set<std::string> faced;
  for_each_play(arm, [&](const auto& play) { faced.insert(agent_faced(play)); });
  faced.erase("");
  if (faced.empty()) return;
  for (const MeasureId id : agent_measures) {
    if (!sample_of(arm, measure_of(id)).empty()) summary.by_agent.push_back(id);
  }
  summary.agents.reserve(faced.size());
  for (const std::string& name : faced) {
    const Arm own = rounds_against(arm, name, [&](const std::string& agent) { return agent == name; });
    AgentSummary& agent = summary.agents.emplace_back(AgentSummary{name, own.size()});
    for (const MeasureId id : summary.by_agent)
      agent.means[id] = clustered_mean(sample_of(own, measure_of(id)));
    if (faced.size() <= 2 && name == *faced.rbegin()) continue;
    const Arm others = rounds_against(arm, faced.size() == 2 ? *faced.rbegin() : "the other agents",
                                      [&](const std::string& each) { return each != name; });
    agent.against_others = compare_on(own, others, summary.by_agent, seed);
  }
}

void correct_agents(TalkSummary& summary, std::vector<MeasureId> primary) {
  std::erase_if(primary, [&](MeasureId id) { return std::ranges::count(summary.by_agent, id) == 0; });
  std::vector<Comparison*> comparisons;
  for (AgentSummary& agent : summary.agents) {
    if (agent.against_others) comparisons.push_back(&*agent.against_others);
  }
  summary.family = correct_primary(comparisons, {.primary = primary.empty() ? summary.by_agent : primary});
  if (!primary.empty()) return;
  for (Comparison* comparison : comparisons) {
    for (Contrast& contrast : comparison->contrasts) contrast.primary = false;
  }
}

}  // namespace

std::optional<TalkSummary> summarise_talk(const Arm& arm, const std::vector<MeasureId>& primary, Seed seed) {
  TalkSummary summary{.name = arm.name, .simulated = arm.simulated, .haggling = arm.haggling()};
  for (const MeasureId id : talk_measures)
    summary.means[id] = clustered_mean(talk_sample(arm, measure_of(id)));
  if (std::ranges::none_of(summary.means, [](const auto& mean) { return mean.second.rounds > 0; }))
    return std::nullopt;
  count_intents(summary, arm);
  summarise_agents(summary, arm, seed);
  correct_agents(summary, primary);
  return summary;
}

}  // namespace ctlab
