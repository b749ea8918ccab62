#include "lab-server/serve.hpp"

#include <fmt/format.h>

#include "experiments/store/backup.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_file.hpp"
#include "game/error.hpp"
#include "lab-server/banner.hpp"
#include "lab-server/file_log.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/session_setup.hpp"
#include "lab-server/transport.hpp"

namespace ctlab {

namespace {

Study study_fit_to_serve(const ServeOptions& options, const std::filesystem::path& folder) {
  Study study = load_study(options.study);
  const std::vector<std::string> failures = try_programs(study, folder);
  if (failures.empty()) return study;
  throw InputError(
      fmt::format("{}: {}\nNo session was made. Correct the program or its command, or activate its "
                  "environment in this shell.",
                  options.study, fmt::join(failures, "\n")));
}

}  // namespace

void serve(const ServeOptions& options) {
  const std::filesystem::path folder = folder_of_study(options.study);
  // Whatever can be refused comes before the file is made.
  std::optional<Study> study;
  std::optional<SessionFile> file;
  if (std::filesystem::exists(options.db)) file.emplace(options.db);
  const bool resumed = file && file->holds_session();
  std::vector<std::string> failing_agents;
  if (resumed) {
    const StoredSession stored = file->read();
    for (const std::string& note : check_resumption(stored, options)) fmt::print(stderr, "{}\n", note);
    if (!stored.session.complete()) failing_agents = try_programs(stored.session.study(), folder);
  } else {
    study = study_fit_to_serve(options, folder);
  }
  Site site(browser_client_folder(),
            options.public_url.empty() ? std::nullopt : std::optional(PublicUrl::parse(options.public_url)));
  Transport transport(options.listen, options.port, site);
  if (!file) file.emplace(options.db);
  if (!resumed) file->create(new_session_info(options), *study);
  const std::string secret = options.secret.empty() ? random_code(12) : options.secret;
  std::filesystem::path backup;
  {
    const StoredSession stored = file->read();
    backup = backup_path(options.db, stored.info.id, options.backup);
    fmt::print(stderr, "{}",
               banner(stored, options, {transport.port(), secret, backup, resumed, site.has_client()}));
  }
  // Last, where the eye falls. The people of a session under way must still finish and be paid.
  for (const std::string& failure : failing_agents) {
    fmt::print(stderr,
               "\nWARNING: {}\nThe session goes on, and this agent FORFEITS EVERY ROUND. Pause, correct it, "
               "and start the server again.\n",
               failure);
  }

  FileLog log(*file, options.db, backup, [&](const std::string& line) { transport.report(line); });
  Hub hub(transport, log,
          {.auto_start = options.auto_start, .secret_hash = sha256(secret), .folder = folder});
  transport.run({.on_open = [&](PeerId id, std::string address) { hub.on_open(id, std::move(address)); },
                 .on_message = [&](PeerId id, std::string_view text) { hub.on_message(id, text); },
                 .on_close = [&](PeerId id) { hub.on_close(id); },
                 .tick =
                     [&] {
                       if (options.exit_when_done && hub.done()) return transport.stop();
                       hub.tick();
                     }});
}

}  // namespace ctlab
