// Incidents that need real processes, files and sockets.
#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cstdio>
#include <cstdlib>

#include "experiments/store/amend.hpp"
#include "experiments/store/backup.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/lab/kills.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {
namespace {

namespace fs = std::filesystem;

std::string long_study(const Scratch& scratch, int periods, const std::string& more = "") {
  return scratch.write(
      "study.toml",
      fmt::format(
          "format = 1\nname = \"long\"\nseed = 1\nperiods = {}\n{}\n[matching]\nrule = \"partner\"\n{}",
          periods, more, condition_toml("table", 4)));
}

std::vector<std::string> four_bots(const std::string& url, const std::string& think) {
  return {program("ctlab"), "bots", url, "--code", Server::code, "--count", "4", "--think", think};
}

int rounds_in(const fs::path& db) {
  return fs::exists(db) ? static_cast<int>(records_of(read_session(db).session).rounds.size()) : 0;
}

/// A socket to the test's own server, which writes what it is told and reads only when asked.
class RawPeer {
 public:
  explicit RawPeer(const Server& server) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{AF_INET, htons(std::stoi(server.port())), {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    const timeval patience{8, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  }
  ~RawPeer() { close(socket_); }
  RawPeer(const RawPeer&) = delete;
  RawPeer& operator=(const RawPeer&) = delete;

  void write(const std::string& bytes) const { ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
  void upgrade() const {
    write(
        "GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    std::array<char, 1024> answer{};
    REQUIRE(recv(socket_, answer.data(), answer.size(), 0) > 0);
  }
  /// One text frame, masked with zeros.
  void frame(const std::string& text) const {
    const int size_bytes = text.size() < 126 ? 0 : text.size() < 65536 ? 2 : 8;
    std::string head{'\x81', static_cast<char>(0x80U | (size_bytes == 0   ? text.size()
                                                        : size_bytes == 2 ? 126U
                                                                          : 127U))};
    for (int i = size_bytes - 1; i >= 0; --i) head += static_cast<char>(text.size() >> (8U * i));
    write(head + std::string(4, '\0') + text);
  }
  /// All that comes until the server closes; none if it does not.
  [[nodiscard]] std::optional<std::string> last_words() const {
    std::string heard;
    std::array<char, 65536> block{};
    while (true) {
      const ssize_t count = recv(socket_, block.data(), block.size(), 0);
      if (count < 0 && errno == EAGAIN) return std::nullopt;
      if (count <= 0) return heard;
      heard.append(block.data(), count);
    }
  }

 private:
  int socket_;
};

TEST_CASE("killing the server during play leaves the same rounds as an undisturbed run") {
  const KillTrial trial = kill_during_play(4, 40);
  CHECK(trial.kills_in_play >= 2);
  CHECK(trial.rounds == 320);
  CHECK(trial.same_rounds);
}

TEST_CASE(
    "when the server's PC dies, another resumes from the backup, says how far it reaches, and tokens work") {
  const Scratch scratch;
  const std::string study = long_study(scratch, 60);
  fs::path backup;
  std::string secret;
  {
    Server first(study, scratch.path("pc/s.db"), {"--auto-start", "--backup", scratch.path("stick")});
    backup = first.process().await("Backup +(.*)");
    secret = first.process().await("--secret ([^ ]+)$");
    const Process bots(four_bots(first.url(), "100"));
    int backed_up = 0;
    REQUIRE(eventually([&] { return (backed_up = rounds_in(backup)) >= 8; }));
    // A backup may run ahead of the main file, but the next one starts only after a checkpoint.
    REQUIRE(eventually([&] { return rounds_in(backup) > backed_up; }));
    first.process().stop(SIGKILL);
  }
  fs::copy_file(scratch.path("pc/s.db"), scratch.path("main-file-alone.db"));
  fs::remove_all(scratch.path("pc"));
  CHECK(rounds_in(scratch.path("main-file-alone.db")) >= 1);

  const int reached = rounds_in(backup);
  REQUIRE(reached < 120);
  Server second(study, backup);
  CHECK_THAT(second.process().err(), Mentions(fmt::format("with {} rounds", reached)));
  CHECK(run_ctlab({"console", second.url(), "--secret", secret, "status"}).status == 0);
  CHECK(Process(four_bots(second.url(), "0")).wait() == 0);
  CHECK(rounds_in(backup) == 120);
  CHECK(read_session(backup).session.visits().size() == 4);
}

TEST_CASE("a real write failure pauses the server until there is room, and nothing is lost") {
  const Scratch scratch;
  Server server(long_study(scratch, 40), scratch.path("s.db"), {"--auto-start"});
  rlimit size{200'000, RLIM_INFINITY};
  REQUIRE(prlimit(server.process().id(), RLIMIT_FSIZE, &size, nullptr) == 0);
  Process bots(four_bots(server.url(), "0"));
  server.process().await("PAUSED");
  CHECK(server.process().wait(2.5) == -1);
  CHECK_THAT(server.process().err(), !Mentions("written again"));

  size.rlim_cur = RLIM_INFINITY;
  REQUIRE(prlimit(server.process().id(), RLIMIT_FSIZE, &size, nullptr) == 0);
  CHECK(bots.wait() == 0);
  CHECK(rounds_in(scratch.path("s.db")) == 80);
  CHECK(run_ctlab({"verify", scratch.path("s.db")}).status == 0);
}

TEST_CASE("junk, huge and deep messages, floods and a peer that never reads are cut off; the room plays on") {
  const Scratch scratch;
  Server server(long_study(scratch, 20), scratch.path("s.db"), {"--auto-start"});
  Process bots(four_bots(server.url(), "10"));
  server.process().await("has started");

  const RawPeer junk(server);
  junk.write(std::string(20'000, '\xff'));
  const RawPeer huge(server);
  huge.upgrade();
  huge.frame(std::string(100'000, ' '));
  const RawPeer deep(server);
  deep.upgrade();
  deep.frame(std::string(60'000, '['));
  const RawPeer deaf(server);
  deaf.upgrade();
  deaf.frame(wire::encode(wire::Hello{.code = Server::code, .token = std::string(20, 'd')}));
  for (int i = 1; i <= 2000; ++i) deaf.frame(wire::encode(wire::Command{i, 0, wire::Continue{}}));

  CHECK(bots.wait() == 0);
  CHECK(junk.last_words());
  CHECK(huge.last_words());
  CHECK(deaf.last_words());
  CHECK_THAT(deep.last_words().value_or(""), Mentions("nested deeper"));
  CHECK(rounds_in(scratch.path("s.db")) == 40);
}

TEST_CASE(
    "a withdrawal days later leaves no byte of the answers in the file or its backup, and verify passes") {
  const Scratch scratch;
  const std::string db = scratch.path("s.db");
  scratch.write("questions.toml", "[[questions]]\nid = \"why\"\nkind = \"text\"\ntext = \"Why?\"\n");
  REQUIRE(run_ctlab({"simulate", long_study(scratch, 2, "questionnaire = \"questions.toml\""), "--db", db})
              .status == 0);
  const fs::path backup = backup_path(db, read_session(db).info.id);
  refresh_backup(db, backup);
  const auto answers_in = [](const fs::path& file) {
    const std::string bytes = contents_of(file);
    int count = 0;
    for (std::size_t at = 0; (at = bytes.find("Written by a simulated", at + 1)) != std::string::npos;)
      ++count;
    return count;
  };
  REQUIRE(answers_in(backup) == 4);

  amend_session(db, {.kind = wire::Order::Kind::withdraw, .seat = "bot-002"});
  CHECK(answers_in(db) == 3);
  CHECK(answers_in(backup) == 3);
  CHECK(run_ctlab({"verify", db}).status == 0);
}

TEST_CASE("a jump of the wall clock changes no deadline") {
  if (std::getenv("CTLAB_SANITIZED") != nullptr) {
    std::puts("SKIPPED: a jump of the clock, since faketime and the sanitizers replace the same functions");
    return;
  }
  const Scratch scratch;
  const std::string offset = scratch.write("offset", "+0");
  const std::string study = long_study(scratch, 3, "time.propose = 600\ntime.respond = 600");
  Process server(
      {"faketime", "-f", "+0", "env", "-u", "FAKETIME", program("ctlab"), "serve", study, "--db",
       scratch.path("s.db"), "--port", "0", "--code", Server::code, "--auto-start", "--exit-when-done"},
      {"FAKETIME_TIMESTAMP_FILE=" + offset, "FAKETIME_NO_CACHE=1", "FAKETIME_DONT_FAKE_MONOTONIC=1"});
  Process bots(four_bots(server.await("(ws://[0-9.:]+)"), "200"));
  const int hour = std::stoi(server.await("^([0-9]+):.*has started"));
  scratch.write("offset", "+5h");
  REQUIRE(bots.wait() == 0);
  CHECK((std::stoi(server.await("^([0-9]+):.*is complete")) - hour + 24) % 24 >= 5);
  REQUIRE(server.wait() == 0);
  const StoredSession stored = read_session(scratch.path("s.db"));
  CHECK(stored.clock < 600'000);
  for (const RoundRecord& round : records_of(stored.session).rounds) CHECK(round.fate != Fate::timeout);
}

}  // namespace
}  // namespace ctlab::testing
