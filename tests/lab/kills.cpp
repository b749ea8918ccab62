#include "tests/lab/kills.hpp"

#include <fmt/format.h>

#include <thread>

#include "experiments/store/session_file.hpp"
#include "game/random.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/lab/transcript.hpp"
#include "tests/support/server.hpp"

namespace ctlab::testing {

namespace {

std::size_t rounds_opened(const std::string& db) { return read_session(db).session.matches().size(); }

/// Returns how many of the kills came before the end.
int play_with_kills(const std::string& study, const std::string& db, int kills) {
  Server server(study, db, {"--seed", "5", "--auto-start"});
  Process bots({program("ctlab"), "bots", server.url(), "--code", Server::code, "--count", "15", "--seed",
                "5", "--think", kills > 0 ? "30" : "0"});
  Random random(1);
  int in_play = 0;
  for (int kill = 0; kill < kills && bots.running(); ++kill) {
    // Waiting for a new period makes sure that each kill meets a server at work, however slow the machine.
    const std::size_t before = rounds_opened(db);
    eventually([&] { return !bots.running() || rounds_opened(db) > before; });
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(60'000)));
    server.kill_and_restart();
    in_play += server.process().err().find("it is complete") == std::string::npos ? 1 : 0;
  }
  if (bots.wait(600) != 0) throw std::runtime_error("the bots failed: " + bots.err());
  return in_play;
}

}  // namespace

KillTrial kill_during_play(int kills, int periods) {
  const Scratch scratch;
  const std::string study =
      scratch.write("study.toml", fmt::format("format = 1\nname = \"kills\"\nseed = 1\nperiods = "
                                              "{}\n[matching]\nrule = \"random-stranger\"\n{}{}",
                                              periods, condition_toml("task", 8),
                                              condition_toml("table", 8, "simulated_seats = 1")));
  play_with_kills(study, scratch.path("calm.db"), 0);
  const int in_play = play_with_kills(study, scratch.path("killed.db"), kills);
  const StoredSession killed = read_session(scratch.path("killed.db"));
  return {in_play, static_cast<int>(records_of(killed.session).rounds.size()),
          transcript(killed.session) == transcript(read_session(scratch.path("calm.db")).session)};
}

}  // namespace ctlab::testing
