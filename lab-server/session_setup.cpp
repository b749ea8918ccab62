#include "lab-server/session_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "experiments/agents/program.hpp"
#include "experiments/study/study_agents.hpp"
#include "experiments/study/study_file.hpp"
#include "game/error.hpp"
#include "lab-client/connection/network.hpp"

namespace ctlab {

namespace {

std::vector<std::string> edited_files(const StudyFiles& stored, const StudyFiles& now) {
  std::vector<std::string> notes;
  for (const auto& [path, bytes] : stored) {
    const auto found = now.find(path);
    if (found == now.end()) {
      notes.push_back(path + " is no longer used");
    } else if (found->second != bytes) {
      const auto first = std::ranges::mismatch(bytes, found->second).in1;
      notes.push_back(
          fmt::format("{} differs from line {} on", path, 1 + std::count(bytes.begin(), first, '\n')));
    }
  }
  for (const auto& [path, bytes] : now) {
    if (!stored.contains(path)) notes.push_back(path + " is new");
  }
  return notes;
}

}  // namespace

std::string random_code(std::size_t length) {
  // No 0/O, 1/I/L or 5/S to mistake for each other, and no vowels to spell a word.
  constexpr std::string_view alphabet = "2346789BCDFGHJKMNPQRTVWXZ";
  std::random_device system;
  std::string code;
  while (code.size() < length) code += alphabet[system() % alphabet.size()];
  return code;
}

SessionInfo new_session_info(const ServeOptions& options) {
  return {.id = random_token().substr(0, 8),
          .seed = options.seed.value_or(std::stoull(random_token().substr(0, 13), nullptr, 16)),
          .code = options.code.empty() ? random_code(6) : options.code,
          .pilot = options.pilot};
}

std::vector<std::string> check_resumption(const StoredSession& stored, const ServeOptions& options) {
  const Study& kept = stored.session.study();
  std::optional<Study> named;
  std::vector<std::string> notes;
  try {
    named = load_study(options.study);
  } catch (const InputError& error) {
    // A slip in the editor must not keep a room waiting.
    notes.push_back(fmt::format("The study cannot be read ({}). The session goes on with its stored copy.",
                                error.what()));
  }
  if (named && named->name != kept.name) {
    throw InputError(
        fmt::format(R"({} holds a session of the study "{}", not of "{}"; name a new file with --db)",
                    options.db, kept.name, named->name));
  }
  if (const auto edits = named ? edited_files(kept.files, named->files) : std::vector<std::string>{};
      !edits.empty()) {
    notes.push_back(fmt::format("The study was edited: {}. The session goes on with its stored copy.",
                                fmt::join(edits, "; ")));
  }
  if (options.seed && options.seed != stored.info.seed)
    notes.emplace_back("--seed is ignored: the session keeps its own.");
  if (!options.code.empty() && options.code != stored.info.code)
    notes.emplace_back("--code is ignored: the session keeps its own.");
  if (options.pilot && !stored.info.pilot)
    notes.emplace_back("--pilot is ignored: the session began as a main one.");
  return notes;
}

std::vector<std::string> try_programs(const Study& study, const std::filesystem::path& folder) {
  std::vector<std::string> failures;
  for (const auto& [name, entry] : study.agents) {
    if (!entry->is_program || !has_a_seat(study, name)) continue;
    fmt::print(stderr, "Trying the program of agent \"{}\"\n", name);  // It may load for a long time.
    if (const auto reason = failure_to_start(*entry, folder))
      failures.push_back(fmt::format("agent \"{}\" fails in {}: {}", name, folder.string(), *reason));
  }
  return failures;
}

}  // namespace ctlab
