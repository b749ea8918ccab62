#include "lab-server/serve.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

#include "experiments/store/backup.hpp"
#include "experiments/study/sha256.hpp"
#include "experiments/study/study_file.hpp"
#include "lab-server/file_log.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/session_setup.hpp"
#include "lab-server/transport.hpp"

namespace ctlab {

namespace {

std::string address_of(const ServeOptions& options, int port) {
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  std::string host = options.listen == "0.0.0.0" || options.listen == "::" ? machine.data() : options.listen;
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  return fmt::format("ws://{}:{}", host, port);
}

std::string how_far(const Session& session) {
  if (!session.started()) return "the lobby";
  const SessionRecords records = records_of(session);
  std::vector<int> periods(session.schedule().groups.size());
  for (const RoundRecord& round : records.rounds)
    periods[round.group - 1] = round.practice ? 0 : round.period;
  const auto [slowest, fastest] = std::ranges::minmax(periods);
  const std::string period =
      slowest == fastest ? fmt::to_string(slowest) : fmt::format("{} to {} by group", slowest, fastest);
  const std::string_view state = session.complete() ? "; it is complete"
                                 : session.paused() ? "; it is paused"
                                                    : "";
  return fmt::format("period {}, with {} rounds in all{}", period, records.rounds.size(), state);
}

void print_banner(const StoredSession& stored, const ServeOptions& options, const std::string& address,
                  const std::string& secret, const std::filesystem::path& backup, bool resumed) {
  const Session& session = stored.session;
  std::string text = fmt::format("{} {} session {} of \"{}\" in {}\n", resumed ? "Resuming the" : "New",
                                 name_of(stored.kind()), stored.info.id, session.study().name, options.db);
  if (resumed) text += fmt::format("  Reached   {}\n", how_far(session));
  text +=
      fmt::format("  Address   {}{}\n  Code      {}\n", address,
                  options.listen == "127.0.0.1" ? "   (this PC only; for a lab, add --listen 0.0.0.0)" : "",
                  stored.info.code);
  text += fmt::format("  Seats     ctlab-client {} --code {} --label NAME\n", address, stored.info.code);
  text += fmt::format("  Console   ctlab-client {} --console --secret {}\n", address, secret);
  text += fmt::format("  Backup    {}\n", backup.string());
  if (!session.started() && options.auto_start) {
    text +=
        fmt::format("It starts when every seat is ready; the study has {}.\n", session.study().open_seats());
  } else if (!session.started()) {
    text += fmt::format("Start it in the console, or with: ctlab console {} --secret {} start\n", address,
                        secret);
  }
  fmt::print(stderr, "{}", text);
}

}  // namespace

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
  Transport transport(options.listen, options.port);
  if (!file) file.emplace(options.db);
  if (!resumed) file->create(new_session_info(options), *study);
  const std::string secret = options.secret.empty() ? random_code(12) : options.secret;
  std::filesystem::path backup;
  {
    const StoredSession stored = file->read();
    backup = backup_path(options.db, stored.info.id, options.backup);
    print_banner(stored, options, address_of(options, transport.port()), secret, backup, resumed);
  }

  FileLog log(*file, options.db, backup, [&](const std::string& line) { transport.report(line); });
  Hub hub(transport, log, {.auto_start = options.auto_start, .secret_hash = sha256(secret)});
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
