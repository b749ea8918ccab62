// ctlab backup
#include "experiments/store/backup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "experiments/store/session_file.hpp"
#include "formats/wire/json.hpp"

namespace ctlab::cli {

namespace {

struct BackupArguments {
  std::string file;
  std::string out;
  bool json = false;
};

std::size_t planned_rounds(const Session& session) {
  if (!session.started()) return 0;
  std::size_t planned = 0;
  for (const Group& group : session.schedule().groups) {
    for (const Period& period : group.periods) planned += period.pairs.size();
  }
  return planned;
}

std::ptrdiff_t ended_rounds(const Session& session) {
  return std::ranges::count_if(session.matches(),
                               [](const Match& match) { return match.scores.has_value(); });
}

std::string reach_of_copy(const StoredSession& copy) {
  const Session& session = copy.session;
  if (!session.started()) return session.complete() ? "it was called off" : "it has not started";
  return fmt::format("{}, with {} of {} rounds ended after {} min {} s of running time",
                     session.complete() ? "complete" : "not complete", ended_rounds(session),
                     planned_rounds(session), copy.clock / 60'000, copy.clock / 1000 % 60);
}

json::Value copy_as_json(const std::string& file, const StoredSession& copy) {
  return {{"file", file},
          {"session", copy.info.id},
          {"started", copy.session.started()},
          {"complete", copy.session.complete()},
          {"rounds", ended_rounds(copy.session)},
          {"planned_rounds", planned_rounds(copy.session)},
          {"running_ms", copy.clock}};
}

int run_backup(const BackupArguments& arguments) {
  static_cast<void>(read_session(arguments.file));  // Refuses what is no session.
  copy_session(arguments.file, arguments.out);
  // The original may have got further meanwhile, so it is the copy that is described.
  const StoredSession copy = read_session(arguments.out);
  if (arguments.json) {
    fmt::print("{}\n", json::print(copy_as_json(arguments.out, copy)));
  } else {
    fmt::print("{} holds session {}: {}.\n", arguments.out, copy.info.id, reach_of_copy(copy));
  }
  return 0;
}

}  // namespace

Command backup_command() {
  const auto arguments = std::make_shared<BackupArguments>();
  return {.name = "backup",
          .summary = "Make a whole copy of a session file, also during play",
          .example = "ctlab backup session.db --out /media/stick/session.db",
          .arguments = {{"FILE", &arguments->file, "A session file; it may still be in play", required},
                        {"--out", &arguments->out, "The copy to make; never overwritten", required},
                        {"--json", &arguments->json, "Print how far the copy reaches as JSON"}},
          .run = [arguments] { return run_backup(*arguments); }};
}

}  // namespace ctlab::cli
