#include "experiments/tournament/tournament_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/study/sha256.hpp"
#include "experiments/study/study_conditions.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "experiments/tournament/tournament_scenarios.hpp"
#include "game/error.hpp"
#include "game/trails_scenario.hpp"

namespace ctlab {

namespace {

constexpr int newest_tournament_format = 1;
constexpr std::size_t max_tournament_name = 300;

void check_tournament_keys(const TomlTable& top) {
  top.check_format(newest_tournament_format, "this tournament is");
  if (top.has("conditions"))
    top.fail("conditions", "this is a study, not a tournament; play it with ctlab simulate or ctlab serve");
  if (top.has("adviser")) top.fail("adviser", "agents get no advice; remove adviser");
  top.allow_only({"format", "name", "seed", "repeats", "view", "feedback", "entrants", "opponents",
                  "self_play", "protocol", "preferences", "affect", "games", "domains", "links", "listings",
                  "agents"});
}

/// Its place among the tournament's agents, to which it is added if it is new.
int enrol(const AgentEntry& entry, Tournament& tournament) {
  std::vector<AgentEntry>& entries = tournament.entries;
  const auto place =
      static_cast<int>(std::ranges::find(entries, entry.name, &AgentEntry::name) - entries.begin());
  if (place == std::ssize(entries)) {
    entries.push_back(entry);
    tournament.fixtures.agents.push_back({entry.name, entry.kind, entry.learns});
  }
  return place;
}

std::vector<AgentEntry> agents_named(const TomlTable& top, std::string_view key, const Roster& roster) {
  std::vector<AgentEntry> found;
  if (!top.has(key)) return found;
  for (const std::string& name : top.texts(key, "a list of agents' names")) {
    if (std::ranges::count(found, name, &AgentEntry::name) > 0)
      top.fail(key, fmt::format("{} names \"{}\" twice; remove one", key, name));
    try {
      found.push_back(roster.find(name));
    } catch (const InputError& error) {
      top.fail(key, error.what());
    }
  }
  if (found.empty()) top.fail(key, fmt::format("{} is empty; name an agent, or remove the key", key));
  return found;
}

void check_agents_fit(const TomlTable& top, const Tournament& tournament) {
  for (int agent = 0; agent < std::ssize(tournament.entries); ++agent) {
    const AgentEntry& entry = tournament.entries[agent];
    const auto reason = why_unfit(entry, tournament.procedure);
    if (!reason && entry.kind == "delegate" && tournament.fixtures.view == ViewKind::table)
      top.fail("view", fmt::format(R"(the agent "{}" is a delegate, which needs a task view; remove view)",
                                   entry.name));
    if (!reason && entry.kind == "delegate" && tournament.fixtures.links)
      top.fail("links",
               fmt::format(
                   R"(the agent "{}" is a delegate, which cannot play link exchange; remove one of the two)",
                   entry.name));
    if (!reason) continue;
    const char* list = std::ranges::count(tournament.fixtures.entrants, agent) > 0 ? "entrants" : "opponents";
    top.fail(top.has(list) ? list : "agents", *reason);
  }
}

void read_sides(const TomlTable& top, const Roster& roster, Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  const std::vector<AgentEntry> field = agents_named(top, "opponents", roster);
  std::vector<AgentEntry> entrants = agents_named(top, "entrants", roster);
  if (entrants.empty()) {
    std::ranges::copy_if(roster.listed(), std::back_inserter(entrants), [&](const AgentEntry& entry) {
      return std::ranges::count(field, entry.name, &AgentEntry::name) == 0;
    });
  }
  if (entrants.empty()) {
    top.fail(
        "entrants",
        R"(there are no entrants; add [[agents]] entries, or a line such as entrants = ["nash", "random"])");
  }
  for (const AgentEntry& entry : entrants) fixtures.entrants.push_back(enrol(entry, tournament));
  for (const AgentEntry& entry : field) fixtures.opponents.push_back(enrol(entry, tournament));
  if (field.empty()) fixtures.opponents = fixtures.entrants;
}

void read_pairs(const TomlTable& top, Fixtures& fixtures) {
  const bool field = top.has("opponents");
  if (field && top.has("self_play")) {
    top.fail("self_play",
             "self_play is for all against all; for an entrant to meet itself, name it among the opponents");
  }
  const bool self_play = top.flag("self_play", field);
  std::set<std::pair<int, int>> met;
  for (const int entrant : fixtures.entrants) {
    for (const int opponent : fixtures.opponents) {
      if ((self_play || entrant != opponent) && met.insert(std::minmax(entrant, opponent)).second)
        fixtures.pairs.push_back({entrant, opponent});
    }
  }
  if (fixtures.pairs.empty()) {
    top.fail("entrants", fmt::format("\"{}\" has nobody to play; add another agent, a line such as opponents "
                                     "= [\"nash\"], or self_play = true",
                                     fixtures.agents.front().name));
  }
}

Feedback read_tournament_feedback(const TomlTable& table) {
  table.allow_only({"fate", "own_score", "other_score"});
  return {.fate = table.flag("fate", true),
          .own_score = table.flag("own_score", true),
          .other_score = table.flag("other_score", true)};
}

Channels read_tournament_channels(const TomlTable& affect, const Procedure& procedure) {
  affect.allow_only({"signals"});
  const bool signals = affect.flag("signals", false);
  if (signals && procedure.one_shot())
    affect.fail("signals",
                R"(signals need a negotiation; set protocol = { kind = "alternating", turns = 20 })");
  return {.emotions = signals};
}

bool links_alone(const TomlTable& top) {
  return top.has("links") && !top.has("games") && !top.has("domains");
}

/// In place of those that suit games and domains.
void set_link_rules(const TomlTable& top, const Procedure& procedure, Fixtures& fixtures) {
  if (procedure.one_shot())
    top.fail("links", R"(link exchange is a negotiation; set protocol = { kind = "reasons", turns = 20 })");
  if (links_alone(top) && top.has("view") && fixtures.view != ViewKind::task_with_payoffs)
    top.fail("view", R"(link exchange has only the view "task-with-payoffs"; remove view)");
  fixtures.view = ViewKind::task_with_payoffs;
  fixtures.domains = false;
  if (!top.has("preferences")) fixtures.secret = true;
}

void read_tournament_rules(const TomlTable& top, Tournament& tournament) {
  const Procedure procedure = read_procedure({top}, Procedure::max_turns);
  if (procedure.time_limit > 0) {
    top.table("protocol")
        .fail("seconds",
              "a deadline in seconds would make every run differ; in a tournament, set protocol.turns alone");
  }
  check_haggling_settings({top}, procedure);
  Fixtures& fixtures = tournament.fixtures;
  fixtures.haggling = procedure.kind == ProtocolKind::haggling;
  fixtures.turns = procedure.turns;
  fixtures.discounted = procedure.discount.value_or(1) < 1;
  fixtures.secret = read_secret({top}, procedure);
  fixtures.domains = top.has("domains");
  // A negotiation's view with payoffs would list every outcome in every turn.
  fixtures.view = top.choice<ViewKind>("view", procedure.one_shot() ? fixtures.view : ViewKind::task);
  fixtures.reasons = procedure.kind == ProtocolKind::reasons;
  fixtures.truthful = procedure.truthful;
  if (fixtures.links) set_link_rules(top, procedure, fixtures);
  if (fixtures.reasons && fixtures.view == ViewKind::table)
    top.fail("view", "reasons speak of the task, which a table hides; remove view");
  tournament.procedure = procedure;
  tournament.channels = read_tournament_channels(top.table("affect"), procedure);
  if (fixtures.haggling) tournament.channels.chat.emplace();
  tournament.feedback =
      fitted_feedback({top}, procedure, fixtures.secret, read_tournament_feedback(top.table("feedback")));
}

void add_cautions(const Roster& roster, Tournament& tournament) {
  std::vector<std::string>& cautions = tournament.fixtures.cautions;
  for (const AgentEntry& entry : tournament.entries) {
    if (entry.kind == "simulated")
      cautions.push_back(fmt::format("the agent \"{}\" is simulated participants, not people", entry.name));
    for (const std::string& warning : training_warnings(entry, tournament.fixtures.view))
      cautions.push_back(warning);
  }
  for (const AgentEntry& entry : roster.listed()) {
    if (std::ranges::count(tournament.entries, entry.name, &AgentEntry::name) == 0)
      cautions.push_back(fmt::format(
          "the agent \"{}\" is neither an entrant nor an opponent, and did not play", entry.name));
  }
}

void read_tournament(const TomlTable& top, const Roster& roster, StudyFolder& folder,
                     Tournament& tournament) {
  Fixtures& fixtures = tournament.fixtures;
  fixtures.name = top.has("name") ? read_name(top, max_tournament_name) : "Tournament";
  read_tournament_rules(top, tournament);
  fixtures.repeats = top.integer("repeats", 1, Tournament::max_repeats, 5);
  read_sides(top, roster, tournament);
  check_agents_fit(top, tournament);
  read_pairs(top, fixtures);
  read_tournament_scenarios(top, folder, tournament);
  add_cautions(roster, tournament);
}

}  // namespace

std::shared_ptr<const Scenario> Tournament::scenario(int index) const {
  if (!ready.empty()) return ready[index].scenario;
  return std::make_shared<TrailsScenario>(games[index]);
}

std::vector<Tournament> load_tournaments(const std::filesystem::path& file, std::optional<Seed> seed) {
  if (std::error_code unreadable; std::filesystem::is_directory(file, unreadable))
    throw InputError(file.string() + " is a folder; name the tournament's .toml file");
  StudyFolder folder(file);
  const TomlTable top = folder.read_study();
  check_tournament_keys(top);

  const Seed chosen = seed.value_or(top.seed("seed", 1));
  const Roster roster = Roster::read(top, folder);
  std::vector<Tournament> parts(
      top.has("links") && !links_alone(top) ? 2 : 1,
      {.fixtures = {.seed = chosen}, .folder = std::filesystem::absolute(file).parent_path()});
  parts.back().fixtures.links = top.has("links");
  for (Tournament& part : parts) read_tournament(top, roster, folder, part);

  std::string digests = fmt::format("{}\n", chosen);
  for (const auto& [name, bytes] : folder.files_read())
    digests += fmt::format("{}  {}\n", sha256(bytes), name);
  for (Tournament& part : parts) part.hash = sha256(digests);
  return parts;
}

Tournament load_tournament(const std::filesystem::path& file, std::optional<Seed> seed) {
  return std::move(load_tournaments(file, seed).front());
}

}  // namespace ctlab
