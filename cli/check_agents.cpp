#include "cli/check_agents.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/check_design.hpp"
#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/named_parsers.hpp"
#include "experiments/study/study_agents.hpp"

namespace ctlab::cli {

namespace {

double in_seconds(Millis time) { return static_cast<double>(time) / 1000; }

std::string agent_in_words(const AgentEntry& agent) {
  std::string words =
      agent.name == agent.kind ? agent.name : fmt::format("{}, of kind {}", agent.name, agent.kind);
  words += agent.think_most == 0 ? ": acts at once"
                                 : fmt::format(": thinks {:g} to {:g} s", in_seconds(agent.think_least),
                                               in_seconds(agent.think_most));
  if (agent.plays == Plays::haggling) words += "; parser: " + parser_in_words(agent.parser);
  if (agent.is_program)
    words += fmt::format("; forfeits after {:g} s; not run by this check", in_seconds(agent.time_limit));
  return words;
}

std::string agent_role_in_words(AgentRole role) {
  if (role == AgentRole::any) return "matched like people";
  if (role == AgentRole::both) return "people always meet an agent, and roles change";
  return "people always meet an agent, which is the " + name_of(role);
}

}  // namespace

void print_agents(const Study& study) {
  if (computers_in(study, nullptr) == wire::Disclosure::none) return;
  fmt::print("\n");
  std::string_view heading = "Agents";
  for (const auto& agent : study.agents)
    print_design_line(std::exchange(heading, ""), agent_in_words(*agent.second));
  heading = "Agent seats";
  for (const Condition& condition : study.conditions) {
    if (condition.agent_seats.empty()) continue;
    print_design_line(
        std::exchange(heading, ""),
        fmt::format("{}: {}; {}", condition.name, agent_seats_in_words(condition.agent_seats),
                    study.written ? "as the schedule says" : agent_role_in_words(condition.agent_role)));
  }
  if (study.dropouts.rule == Dropouts::Rule::stand_in)
    print_design_line("Stand-in",
                      study.dropouts.agent.empty() ? "a simulated participant" : study.dropouts.agent);
  if (study.guests.most > 0) {
    print_design_line("Guests", fmt::format("in up to {} of the participants' seats, with {:g} s for an act",
                                            study.guests.most, in_seconds(study.guests.time_limit)));
  }
  print_design_line("Disclosure", study.deception
                                      ? "DECEPTION: people learn of computers only in the debriefing"
                                      : "people's screens say that they may face a computer");
}

nlohmann::ordered_json agents_as_json(const Study& study) {
  auto agents = nlohmann::ordered_json::array();
  for (const auto& [name, agent] : study.agents) {
    agents.push_back(
        {{"name", name},
         {"kind", agent->kind},
         {"think", {{"least", in_seconds(agent->think_least)}, {"most", in_seconds(agent->think_most)}}},
         {"stand_in", name == study.dropouts.agent}});
  }
  return agents;
}

}  // namespace ctlab::cli
