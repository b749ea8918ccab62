#include "analysis/results/results_json.hpp"

namespace ctlab {

namespace {

using json::Value;

Value intents_as_json(const IntentCounts& counts) {
  Value value = Value::object();
  for (std::size_t place = 0; place < counts.size(); ++place)
    value[dialogue::intent_names.at(place)] = counts.at(place);
  return value;
}

Value agent_as_json(const AgentSummary& agent) {
  Value value{{"dialogues", agent.dialogues}, {"means", Value::object()}, {"contrasts", Value::array()}};
  for (const auto& [id, mean] : agent.means) value["means"][name_of(id)] = estimate_as_json(mean);
  if (!agent.against_others) return value;
  for (const Contrast& contrast : agent.against_others->contrasts)
    value["contrasts"].push_back(contrast_as_json(*agent.against_others, contrast));
  return value;
}

}  // namespace

void add_talk_json(Value& condition, const TalkSummary& talk) {
  for (const auto& [id, mean] : talk.means) condition["means"][name_of(id)] = estimate_as_json(mean);
  condition["intents"] = {{"model_labelled", true},
                          {"parsers", talk.parsers},
                          {"participants", intents_as_json(talk.of_participants)},
                          {"agents", intents_as_json(talk.of_agents)}};
  condition["by_agent"] = Value::object();
  for (const AgentSummary& agent : talk.agents) condition["by_agent"][agent.name] = agent_as_json(agent);
  condition["by_agent_family"] = talk.family;
}

}  // namespace ctlab
