#include "lab-server/serve.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>

#include "experiments/study/study_file.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/session_setup.hpp"
#include "lab-server/transport.hpp"

namespace ctlab {

namespace {

class FileLog final : public Log {
 public:
  explicit FileLog(SessionFile& file) : file_(file) {}
  [[nodiscard]] StoredSession read() const override { return file_.read(); }
  void append(std::span<const Entry> entries, Millis clock) override { file_.append(entries, clock); }
  void checkpoint() override { file_.checkpoint(); }

 private:
  SessionFile& file_;
};

/// Reading from the background would stop the process.
bool in_foreground() { return tcgetpgrp(STDIN_FILENO) == getpgrp(); }

bool start_typed() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (!in_foreground() || poll(&input, 1, 0) <= 0) return false;
  std::array<char, 256> line{};
  return read(STDIN_FILENO, line.data(), line.size() - 1) > 0 && std::string_view(line.data()) == "start\n";
}

std::string banner(const StoredSession& stored, const ServeOptions& options, int port, bool resumed) {
  const Session& session = stored.session;
  const bool everywhere = options.listen == "0.0.0.0" || options.listen == "::";
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  std::string host = everywhere ? machine.data() : options.listen;
  if (host.find(':') != std::string::npos) host = '[' + host + ']';

  std::string text = fmt::format("{} {} session {} of \"{}\" in {}\n", resumed ? "Resuming the" : "New",
                                 name_of(stored.kind()), stored.info.id, session.study().name, options.db);
  if (resumed) {
    text += fmt::format("  Reached   {} rounds{}\n", records_of(session).rounds.size(),
                        session.complete() ? "; it is complete" : "");
  }
  text +=
      fmt::format("  Address   ws://{}:{}{}\n  Code      {}\n", host, port,
                  options.listen == "127.0.0.1" ? "   (this PC only; for a lab, add --listen 0.0.0.0)" : "",
                  stored.info.code);
  if (!session.started()) {
    text += options.auto_start
                ? fmt::format("It starts when {} seats are filled.\n", session.study().open_seats())
                : "When everybody has joined, type start and press Enter.\n";
  }
  return text;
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
  fmt::print(stderr, "{}", banner(file->read(), options, transport.port(), resumed));

  FileLog log(*file);
  Hub hub(transport, log, {.auto_start = options.auto_start});
  transport.run({.on_open = [&](PeerId id, std::string address) { hub.on_open(id, std::move(address)); },
                 .on_message = [&](PeerId id, std::string_view text) { hub.on_message(id, text); },
                 .on_close = [&](PeerId id) { hub.on_close(id); },
                 .tick =
                     [&] {
                       if (options.exit_when_done && hub.done()) return transport.stop();
                       hub.tick();
                       if (hub.session().started() || !start_typed()) return;
                       if (const std::string refusal = hub.start(); !refusal.empty())
                         transport.report(refusal);
                     }});
}

}  // namespace ctlab
