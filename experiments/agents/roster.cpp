#include "experiments/agents/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/agents/kinds.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_folder.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr std::size_t max_listed_agents = 200;
constexpr std::size_t max_agent_name = 30;
constexpr double max_think_seconds = 600;

const AgentKind* find_kind(const std::string& name) {
  const auto found = std::ranges::find(agent_kinds(), name, &AgentKind::name);
  return found == agent_kinds().end() ? nullptr : &*found;
}

const AgentKind& kind_of(const TomlTable& table, const std::string& name) {
  const std::string kind = table.text("kind", table.has("command") ? "program" : name);
  if (const AgentKind* found = find_kind(kind)) return *found;
  std::vector<std::string_view> known;
  for (const AgentKind& each : agent_kinds()) known.push_back(each.name);
  table.fail(table.has("kind") ? "kind" : "name",
             fmt::format("\"{}\" is no kind of agent; set kind to one of {}", kind, fmt::join(known, ", ")));
}

void read_think_time(const TomlTable& table, AgentEntry& entry) {
  if (!table.has("think")) return;
  const TomlTable think = table.table("think");
  think.allow_only({"least", "most"});
  const double least = think.number("least", 0, max_think_seconds);
  entry.think_least = std::llround(1000 * least);
  entry.think_most = std::llround(1000 * think.number("most", least, max_think_seconds));
}

AgentEntry read_agent(const TomlTable& table, StudyFolder& folder) {
  AgentEntry entry{.name = read_name(table, max_agent_name)};
  const AgentKind& kind = kind_of(table, entry.name);
  std::vector<std::string_view> keys{"name", "kind", "think"};
  keys.insert(keys.end(), kind.keys.begin(), kind.keys.end());
  if (!kind.has_words) keys.emplace_back("speaks");
  table.allow_only(keys);
  entry.kind = kind.name;
  read_think_time(table, entry);
  kind.read(table, folder, entry);
  return entry;
}

}  // namespace

std::vector<std::string> training_warnings(const AgentEntry& agent, ViewKind view) {
  std::vector<std::string> warnings;
  if (!agent.training) return warnings;
  const AgentTraining& training = *agent.training;
  const std::string model = fmt::format("the model of the agent \"{}\" ({})", agent.name, training.file);
  if (training.simulated) warnings.push_back(model + " was trained on simulated data, not on people");
  const auto foreign = std::ranges::find_if(training.views, [&](ViewKind seen) { return seen != view; });
  if (foreign != training.views.end()) {
    warnings.push_back(fmt::format("{} was trained{} in the {} view, and plays in the {} view", model,
                                   training.views.size() > 1 ? " partly" : "", name_of(*foreign),
                                   name_of(view)));
  }
  return warnings;
}

std::optional<std::string> why_unfit(const AgentEntry& agent, const Procedure& procedure) {
  if (agent.plays == Plays::all) return std::nullopt;
  if (procedure.kind == ProtocolKind::haggling) {
    if (agent.plays == Plays::haggling) return std::nullopt;
    return fmt::format(R"(the agent "{}" cannot haggle in words; choose dialogue, simulated or a program)",
                       agent.name);
  }
  if (agent.plays == Plays::haggling) {
    return fmt::format(R"(the agent "{}" only haggles over a price, and the protocol is "{}"; )"
                       R"(set protocol = "haggling", or choose another agent)",
                       agent.name, name_of(procedure.kind));
  }
  if (agent.plays == Plays::one_shot && !procedure.one_shot()) {
    return fmt::format(R"(the agent "{}" plays only the one-shot offer, and the protocol is "{}"; )"
                       "choose mirror, boulware, linear, conceder, random, simulated or a program",
                       agent.name, name_of(procedure.kind));
  }
  if (agent.plays == Plays::negotiations && procedure.one_shot()) {
    return fmt::format(R"(the agent "{}" bargains over several turns, and the protocol is "one-shot"; )"
                       R"(set protocol = {{ kind = "alternating", turns = 20 }}, or choose another agent)",
                       agent.name);
  }
  return std::nullopt;
}

Roster Roster::read(const TomlTable& top, StudyFolder& folder) {
  Roster roster;
  for (const TomlTable& table : top.tables("agents")) {
    if (roster.listed_.size() == max_listed_agents)
      table.fail("name", fmt::format("a file may list at most {} agents", max_listed_agents));
    AgentEntry entry = read_agent(table, folder);
    if (std::ranges::count(roster.listed_, entry.name, &AgentEntry::name) > 0)
      table.fail("name", fmt::format("there is already an agent \"{}\"; choose another name", entry.name));
    roster.listed_.push_back(std::move(entry));
  }
  return roster;
}

AgentEntry Roster::find(const std::string& name) const {
  if (const auto found = std::ranges::find(listed_, name, &AgentEntry::name); found != listed_.end())
    return *found;
  const AgentKind* kind = find_kind(name);
  if (kind != nullptr && !kind->needs_settings) {
    AgentEntry entry{.name = name, .kind = name};
    StudyFolder unused("");
    kind->read(TomlTable::parse("", ""), unused, entry);
    return entry;
  }
  if (kind != nullptr) {
    throw InputError(
        fmt::format("the agent \"{}\" needs an [[agents]] entry with its {}", name, kind->keys.front()));
  }
  std::vector<std::string_view> known;
  known.reserve(listed_.size());
  for (const AgentEntry& entry : listed_) known.emplace_back(entry.name);
  for (const AgentKind& each : agent_kinds()) {
    if (!each.needs_settings && std::ranges::count(known, each.name) == 0) known.push_back(each.name);
  }
  throw InputError(fmt::format("there is no agent \"{}\"; name one of {}, or add an [[agents]] entry", name,
                               fmt::join(known, ", ")));
}

}  // namespace ctlab
