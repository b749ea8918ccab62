#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "experiments/session/agent_seats.hpp"
#include "experiments/session/rehearsal.hpp"
#include "experiments/store/session_file.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_file.hpp"
#include "formats/wire/json.hpp"
#include "lab-server/session_setup.hpp"

namespace ctlab::cli {

namespace {

struct SimulateOptions : ServeOptions {
  bool json = false;
};

void simulate(const SimulateOptions& options) {
  const auto study = std::make_shared<Study>(load_study(options.study));
  SessionInfo info = new_session_info(options);
  // The same study and seed make the same session, id and all.
  info.id = sha256(study->hash + std::to_string(info.seed)).substr(0, 8);

  Session session(study, info.seed);
  std::vector<Entry> log;
  rehearse(
      session, [&](std::vector<Entry> entries) { std::ranges::move(entries, std::back_inserter(log)); },
      folder_of_study(options.study));
  for (const LoggedFailure& failure : session.failures())
    fmt::print(stderr, "{}\n", failure_in_words(session, failure.failed));
  SessionFile file(options.db);
  file.create(info, *study);
  file.append(log, 0);
  const auto participants = std::ranges::count_if(
      session.visits(), [](const Visit& visit) { return visit.kind != PersonKind::agent; });
  if (options.json) {
    fmt::print("{}\n", json::print({{"session", info.id},
                                    {"seed", info.seed},
                                    {"participants", participants},
                                    {"agent_failures", session.failures().size()},
                                    {"rounds", session.matches().size()},
                                    {"db", options.db}}));
    return;
  }
  fmt::print("Simulated {} rounds of \"{}\" with {} participants and seed {} into {}\n",
             session.matches().size(), study->name, participants, info.seed, options.db);
}

}  // namespace

Command simulate_command() {
  const auto options = std::make_shared<SimulateOptions>();
  return {
      .name = "simulate",
      .summary = "Play a whole session with simulated participants, without sockets or waiting",
      .example = "ctlab simulate my-study/study.toml --db rehearsal.db --seed 1",
      .arguments = {{"STUDY", &options->study, "The study file", required},
                    {"--db", &options->db, "The session file to make; never overwritten", required},
                    {"--seed", &options->seed, "Fixes the session and its participants; fresh unless given"},
                    {"--json", &options->json, "Print the summary as JSON"}},
      .run = [options] {
        simulate(*options);
        return 0;
      }};
}

}  // namespace ctlab::cli
