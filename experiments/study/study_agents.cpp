#include "experiments/study/study_agents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/agents/roster.hpp"
#include "experiments/content/markdown.hpp"
#include "experiments/study/study_chat.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_payment.hpp"
#include "game/error.hpp"
#include "models/agents/speaking.hpp"

namespace ctlab {

namespace {

constexpr Millis usual_guest_limit = 10'000;

bool is_blank_text(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

void enlist(const Roster& roster, const std::string& name, const TomlTable& table, std::string_view key,
            Study& study) {
  try {
    if (!study.agents.contains(name))
      study.agents.emplace(name, std::make_shared<AgentEntry>(roster.find(name)));
  } catch (const InputError& error) {
    table.fail(key, error.what());
  }
}

void check_agent_fits(const TomlTable& table, std::string_view key, const AgentEntry& agent,
                      const Condition& condition) {
  if (const auto cause = why_unfit(agent, condition.procedure))
    table.fail(key, fmt::format(R"(in condition "{}", {})", condition.name, *cause));
  if (agent.kind == "delegate" && condition.view == ViewKind::table) {
    table.fail(key,
               fmt::format(R"(in condition "{}", the agent "{}" is a delegate, which cannot play from a )"
                           R"(table; set view = "task", or choose another agent)",
                           condition.name, agent.name));
  }
}

void check_agent_role(const TomlTable& entry, const Study& study, const Condition& condition) {
  const auto refuse_if = [&](bool senseless, std::string_view cause) {
    if (senseless)
      entry.fail("agent_role",
                 fmt::format(R"(agent_role is "{}", but {})", name_of(condition.agent_role), cause));
  };
  if (condition.agent_role == AgentRole::any) return;
  refuse_if(study.written.has_value(), "the schedule file gives the roles; remove agent_role");
  refuse_if(study.matching.byes, "with an agent for each person nobody sits out; remove matching.byes");
  refuse_if(condition.agent_role == AgentRole::both && study.matching.roles == Matching::Roles::fixed,
            R"(matching.roles is "fixed"; choose "proposer" or "responder")");
}

void check_same_agents(const TomlTable& entry, const Condition& condition, const Condition& first) {
  if (condition.agent_seats == first.agent_seats && condition.agent_role == first.agent_role) return;
  entry.fail(
      condition.agent_seats != first.agent_seats ? "agent_seats" : "agent_role",
      fmt::format(R"(within subjects a group keeps its agents, so "{}" needs the agent_seats and agent_role )"
                  R"(of "{}"; to change agents between blocks, write the schedule (matching.file))",
                  condition.name, first.name));
}

/// Only in a study with chat, since a tournament looks inside its agents.
void give_agents_words(const TomlTable& top, Study& study) {
  std::set<std::string> silent;
  for (const TomlTable& table : top.tables("agents")) {
    if (!table.flag("speaks", true)) silent.insert(read_name(table, std::string::npos));
  }
  if (!has_chat(study)) return;
  for (auto& [name, agent] : study.agents) {
    if (agent->is_program || silent.contains(name)) continue;
    AgentEntry entry = *agent;
    entry.make = [make = agent->make](const AgentStart& start) { return speaking(make(start)); };
    agent = std::make_shared<AgentEntry>(std::move(entry));
  }
}

Guests read_guests(const TomlTable& section, const Study& study) {
  section.allow_only({"most", "time_limit"});
  if (study.open_seats() == 0)
    section.fail("most", "guests take open seats, and the server fills them all; add seats");
  const Guests guests{section.integer("most", 1, study.open_seats()),
                      read_limit(section, "time_limit", usual_guest_limit)};
  if (guests.time_limit == 0)
    section.fail("time_limit", "people would wait for ever for a guest that stalls; set a limit");
  return guests;
}

void check_disclosure(const TomlTable& top, const TomlTable& entry, const Study& study,
                      const Condition& condition) {
  if (!study.deception) {
    for (const auto& [key, text] : condition.texts) {
      if (!key.starts_with("disclosure.") || !is_blank_text(text)) continue;
      (entry.has("texts") ? entry : top)
          .fail("texts",
                fmt::format(R"(text "{}" is empty, but people are told when they may face a computer; )"
                            "write it, or set deception = true and a debriefing",
                            key));
    }
  } else if (is_blank_text(plain_text(condition.content.debriefing))) {
    top.fail("deception",
             fmt::format(R"(deception hides the computers from condition "{}", which has no debriefing to )"
                         R"(reveal them; set debriefing = "debriefing.md", or remove deception)",
                         condition.name));
  }
}

void warn_of_training(const Study& study, const AgentEntry& agent, std::vector<std::string>& warnings) {
  for (const Condition& condition : study.conditions) {
    if (!condition.agent_seats.contains(agent.name) && study.dropouts.agent != agent.name) continue;
    for (std::string warning : training_warnings(agent, condition.view)) {
      // Eight agents often share one dialogue model.
      if (agent.plays == Plays::haggling) {
        warning = fmt::format(
            "the dialogue model {} was trained on simulated data, not on people; replace it "
            "with one of `ctlab dialogue train`",
            agent.training.value().file);
      }
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
  }
}

void warn_of_agent(const Study& study, const AgentEntry& agent, std::vector<std::string>& warnings) {
  if (!has_a_seat(study, agent.name)) {
    warnings.push_back(fmt::format(
        R"(agent "{}" has no seat; name it in a condition's agent_seats, or remove it)", agent.name));
    return;
  }
  warn_of_training(study, agent, warnings);
  if (study.deception && agent.think_most == 0) {
    warnings.push_back(fmt::format(
        R"(agent "{}" answers at once, which gives the deception away; set think in its [[agents]] entry)",
        agent.name));
  }
  const auto cuts_short = [&](const Condition& each) {
    const auto shorter = [&](Millis limit) { return limit > 0 && limit <= agent.think_most; };
    return (each.agent_seats.contains(agent.name) || study.dropouts.agent == agent.name) &&
           (shorter(each.time.propose) || shorter(each.time.respond));
  };
  if (std::ranges::any_of(study.conditions, cuts_short)) {
    warnings.push_back(fmt::format(
        R"(agent "{}" may think for longer than a turn lasts, and then acts a second before its end; lower think.most)",
        agent.name));
  }
}

}  // namespace

void read_agent_seats(const TomlTable& entry, Condition& condition) {
  if (entry.has("agent_seats") && !entry.has_table("agent_seats"))
    entry.fail("agent_seats", "agent_seats gives each agent's name and seats; write it as { nash = 2 }");
  const TomlTable seats = entry.table("agent_seats");
  for (const std::string& name : seats.keys()) {
    if (const int count = seats.integer(name, 0, condition.seats); count > 0)
      condition.agent_seats[name] = count;
  }
  if (condition.server_seats() > condition.seats) {
    entry.fail("agent_seats",
               fmt::format("agents and simulated participants take {} seats, and the condition has {}; "
                           "seats counts them too, so raise it",
                           condition.server_seats(), condition.seats));
  }
  condition.agent_role = entry.choice<AgentRole>("agent_role", AgentRole::any);
  if (condition.agent_role != AgentRole::any && 2 * condition.server_seats() != condition.seats) {
    entry.fail("agent_role",
               fmt::format("agent_role pairs each person with an agent, so agents need half of the {} "
                           "seats, and have {}; change agent_seats or seats",
                           condition.seats, condition.server_seats()));
  }
}

void read_agents(const TomlTable& top, StudyFolder& folder, Study& study) {
  const Roster roster = Roster::read(top, folder);
  for (const AgentEntry& agent : roster.listed())
    study.agents.emplace(agent.name, std::make_shared<AgentEntry>(agent));
  if (!study.dropouts.agent.empty())
    enlist(roster, study.dropouts.agent, top.table("dropouts"), "agent", study);
  if (top.has("guests")) study.guests = read_guests(top.table("guests"), study);
  study.deception = top.flag("deception", false);

  const std::vector<TomlTable> entries = top.tables("conditions");
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Condition& condition = study.conditions[i];
    for (const auto& agent : condition.agent_seats) {
      enlist(roster, agent.first, entries[i], "agent_seats", study);
      check_agent_fits(entries[i], "agent_seats", *study.agents.at(agent.first), condition);
    }
    if (!study.dropouts.agent.empty())
      check_agent_fits(top.table("dropouts"), "agent", *study.agents.at(study.dropouts.agent), condition);
    check_agent_role(entries[i], study, condition);
    if (study.within() && !study.written) check_same_agents(entries[i], condition, study.conditions.front());
    check_disclosure(top, entries[i], study, condition);
  }
  give_agents_words(top, study);
}

bool has_a_seat(const Study& study, const std::string& agent) {
  return study.dropouts.agent == agent || std::ranges::any_of(study.conditions, [&](const Condition& each) {
           return each.agent_seats.contains(agent);
         });
}

wire::Disclosure computers_in(const Study& study, const Condition* condition) {
  const auto seats_one = [](const Condition& each) { return each.server_seats() > 0; };
  if (study.guests.most > 0 ||
      (condition == nullptr ? std::ranges::any_of(study.conditions, seats_one) : seats_one(*condition)))
    return wire::Disclosure::computer;
  return study.dropouts.rule == Dropouts::Rule::stand_in ? wire::Disclosure::stand_in
                                                         : wire::Disclosure::none;
}

std::string agent_seats_in_words(const std::map<std::string, int>& agent_seats) {
  std::vector<std::string> parts;
  parts.reserve(agent_seats.size());
  for (const auto& [name, count] : agent_seats) parts.push_back(fmt::format("{} {}", count, name));
  return parts.empty() ? "none" : fmt::to_string(fmt::join(parts, ", "));
}

std::vector<std::string> agent_warnings(const Study& study) {
  std::vector<std::string> warnings;
  for (const auto& agent : study.agents) warn_of_agent(study, *agent.second, warnings);
  if (!study.deception) return warnings;
  if (computers_in(study, nullptr) == wire::Disclosure::none)
    warnings.emplace_back("deception is set, but the study has no computers to hide; remove it");
  const bool simulates =
      std::ranges::any_of(study.conditions, [](const Condition& each) { return each.simulated_seats > 0; });
  if (simulates || (study.dropouts.rule == Dropouts::Rule::stand_in && study.dropouts.agent.empty())) {
    warnings.emplace_back(
        R"(simulated participants answer at once, which gives the deception away; use an agent of kind "simulated" with think)");
  }
  return warnings;
}

}  // namespace ctlab
