#include "lab-server/serve.hpp"

#include <fmt/format.h>

#include "experiments/store/backup.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_file.hpp"
#include "lab-server/banner.hpp"
#include "lab-server/file_log.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/session_setup.hpp"
#include "lab-server/transport.hpp"

namespace ctlab {

void serve(const ServeOptions& options) {
  // Whatever can be refused comes before the file is made.
  std::optional<Study> study;
  std::optional<SessionFile> file;
  if (std::filesystem::exists(options.db)) file.emplace(options.db);
  const bool resumed = file && file->holds_session();
  if (resumed) {
    for (const std::string& note : check_resumption(file->read(), options)) fmt::print(stderr, "{}\n", note);
  } else {
    study = load_study(options.study);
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

  FileLog log(*file, options.db, backup, [&](const std::string& line) { transport.report(line); });
  Hub hub(transport, log,
          {.auto_start = options.auto_start,
           .secret_hash = sha256(secret),
           .folder = std::filesystem::absolute(options.study).parent_path()});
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
