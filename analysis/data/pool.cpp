#include "analysis/data/pool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "analysis/data/acts_file.hpp"
#include "analysis/data/domain_lines.hpp"
#include "analysis/data/rounds_file.hpp"
#include "analysis/data/session_rounds.hpp"
#include "analysis/data/talk_files.hpp"
#include "formats/files/csv.hpp"
#include "formats/files/file.hpp"
#include "formats/files/game_file.hpp"

namespace ctlab {

namespace {

constexpr int differing_lines_shown = 5;

std::vector<std::string> lines_of_study(const StudyFiles& files) {
  std::vector<std::string> lines;
  for (const auto& [name, text] : files) {
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
      if (line.ends_with('\r')) line.pop_back();
      if (!csv_trim(line).empty()) lines.push_back(fmt::format("{}: {}", name, csv_trim(line)));
    }
  }
  std::ranges::sort(lines);
  return lines;
}

/// The session's study, and the lines of its files that the `other` one lacks.
std::string describe_design(const SourceSession& session, const SourceSession& other) {
  std::string text =
      fmt::format("\n  {} has the study \"{}\" ({:.12})", session.source, session.study, session.study_hash);
  if (other.study_files.empty()) return text;
  std::vector<std::string> own;
  std::ranges::set_difference(lines_of_study(session.study_files), lines_of_study(other.study_files),
                              std::back_inserter(own));
  for (int i = 0; i < std::ssize(own) && i < differing_lines_shown; ++i)
    text += fmt::format("\n      {:.100}", own[i]);
  if (own.size() > differing_lines_shown)
    text += fmt::format("\n      and {} more lines", own.size() - differing_lines_shown);
  return text;
}

void refuse_repeated_sessions(const std::vector<SourceSession>& sessions) {
  std::map<std::string, const SourceSession*> seen;
  for (const SourceSession& session : sessions) {
    const bool named = session.content_hash.empty();
    const auto [earlier, fresh] = seen.try_emplace(named ? session.id : session.content_hash, &session);
    if (fresh) continue;
    throw InputError(fmt::format("{} and {} both hold {}; give each session once", earlier->second->source,
                                 session.source,
                                 named ? fmt::format("session \"{}\"", session.id) : "the same rounds"));
  }
}

void check_kinds(Rounds& data, bool allowed) {
  const auto differ = [](const SourceSession& one, const SourceSession& next) {
    return one.kind != next.kind;
  };
  const auto found = std::ranges::adjacent_find(data.sessions, differ);
  if (found == data.sessions.end()) return;
  const std::string difference = fmt::format("{} holds a {} session and {} a {} one", found[0].source,
                                             name_of(found[0].kind), found[1].source, name_of(found[1].kind));
  if (!allowed) throw InputError(difference + "; analyse them apart, or pass --mix-kinds");
  data.notes.push_back("Sessions of different kinds are pooled, as asked: " + difference + ".");
}

void check_designs(Rounds& data, bool allowed) {
  std::vector<const SourceSession*> known;
  for (const SourceSession& session : data.sessions) {
    if (!session.study_hash.empty()) known.push_back(&session);
  }
  if (known.size() < data.sessions.size() && data.sessions.size() > 1) {
    data.notes.emplace_back(
        "Sessions without a \"study_hash\" are taken to share one design with the others.");
  }
  const auto found =
      std::ranges::adjacent_find(known, std::ranges::not_equal_to{}, &SourceSession::study_hash);
  if (found == known.end()) return;
  if (!allowed) {
    throw InputError(
        fmt::format("the sessions differ in design; analyse them apart, or pass --mix-designs{}{}",
                    describe_design(*found[0], *found[1]), describe_design(*found[1], *found[0])));
  }
  data.notes.emplace_back(
      "Sessions of different designs are pooled, as asked; conditions are matched by name.");
}

std::string content_of(Game game) {
  game.id.clear();
  return format_games({game});
}

/// The hash keeps a design from being taken for that of rounds which were pasted in, or put beside it.
void attach_design(Rounds& data, const std::string& file) {
  const auto [design, study_hash] = parse_design(read_file(file), file);
  for (SourceSession& session : data.sessions) {
    if (session.study_hash == study_hash) {
      session.design = design;
    } else {
      data.notes.push_back(fmt::format(
          "{} is not used for session \"{}\", whose \"study_hash\" is absent or another.", file, session.id));
    }
  }
}

Rounds load_folder(const std::filesystem::path& folder) {
  const std::string rounds_file = folder / "rounds.csv";
  const std::string games_file = folder / "games.jsonl";
  const std::string domains_file = folder / "domains.jsonl";
  const std::string rounds = read_file(rounds_file);
  std::vector<NamedScenario> domains;
  if (std::filesystem::exists(domains_file))
    domains = parse_domain_lines(read_file(domains_file), domains_file);
  // Every export has both files, so a listings.csv by itself is somebody else's.
  const std::string listings_file = folder / "listings.csv";
  if (domains.empty() && std::filesystem::exists(domains_file) && std::filesystem::exists(listings_file))
    domains = read_exported_listings(read_file(listings_file), listings_file);
  const std::vector<Game> games =
      domains.empty() ? parse_games(read_file(games_file), games_file) : std::vector<Game>();
  Rounds data = parse_rounds(rounds, rounds_file, games, domains);
  if (!data.negotiations.empty()) {
    read_acts(data, read_file(folder / "acts.csv"), folder / "acts.csv");
    // Exports of other studies may be from before there was an asides.csv.
    const auto needs_asides = [](const Negotiation& each) {
      return each.question_cost || each.signals || each.supported != BySide<bool>{};
    };
    if (std::filesystem::exists(folder / "asides.csv") ||
        std::ranges::any_of(data.negotiations, needs_asides)) {
      read_asides(data, read_file(folder / "asides.csv"), folder / "asides.csv");
    } else {
      read_stated_priorities(data, read_file(folder / "phases.csv"), folder / "phases.csv");
    }
  }
  const auto has_chat = [](const auto& round) { return round.talk.chat; };
  if (std::ranges::any_of(data.rounds, has_chat) || std::ranges::any_of(data.negotiations, has_chat))
    read_messages(data, read_file(folder / "messages.csv"), folder / "messages.csv");
  for (Negotiation& each : data.negotiations) appraise(each, data.scenarios[each.scenario]);
  if (std::filesystem::exists(folder / "design.toml")) attach_design(data, folder / "design.toml");
  return data;
}

/// Before the part's sessions are added.
void pool_negotiations(Rounds& data, Rounds& part, std::map<std::string, int>& numbers) {
  for (Negotiation& each : part.negotiations) {
    const NegotiatedScenario& scenario = part.scenarios[each.scenario];
    const auto [entry, fresh] = numbers.try_emplace(scenario.content, numbers.size());
    if (fresh) data.scenarios.push_back(scenario);
    each.scenario = entry->second;
    each.session += static_cast<int>(data.sessions.size());
    data.negotiations.push_back(std::move(each));
  }
}

}  // namespace

Rounds load_rounds(const std::filesystem::path& path) {
  if (std::filesystem::is_directory(path)) return load_folder(path);
  if (path.extension() == ".csv" || path.extension() == ".jsonl") {
    throw InputError(path.string() +
                     ": give the folder that holds rounds.csv and games.jsonl, not one of its files");
  }
  const StoredSession stored = read_session(path);
  return rounds_of(stored, records_of(stored.session), path);
}

Rounds pool(std::vector<Rounds> parts, const PoolOptions& options) {
  Rounds data;
  std::map<std::string, int> games;
  std::map<std::string, int> scenarios;
  for (Rounds& part : parts) {
    pool_negotiations(data, part, scenarios);
    // Numbering games as they were first played makes sums and folds the same from a session and its export.
    std::vector<int> game_numbers(part.games.size(), -1);
    for (Round& round : part.rounds) {
      int& number = game_numbers[round.game];
      if (number < 0) {
        SolvedGame& solved = part.games[round.game];
        const auto [entry, fresh] = games.try_emplace(content_of(solved.game), games.size());
        if (fresh) data.games.push_back(std::move(solved));
        number = entry->second;
      }
      round.session += static_cast<int>(data.sessions.size());
      round.game = number;
    }
    std::ranges::move(part.rounds, std::back_inserter(data.rounds));
    std::ranges::move(part.sessions, std::back_inserter(data.sessions));
    std::ranges::move(part.notes, std::back_inserter(data.notes));
  }
  refuse_repeated_sessions(data.sessions);
  check_kinds(data, options.mix_kinds);
  check_designs(data, options.mix_designs);
  return data;
}

Rounds load_pooled(const std::vector<std::string>& paths, const PoolOptions& options) {
  std::vector<Rounds> parts;
  parts.reserve(paths.size());
  for (const std::string& path : paths) parts.push_back(load_rounds(path));
  return pool(std::move(parts), options);
}

}  // namespace ctlab
