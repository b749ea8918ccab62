// The long form of two tests: bench_faults [SESSIONS] [KILLS]
#include <fmt/format.h>

#include "tests/lab/chaos.hpp"
#include "tests/lab/kills.hpp"

int main(int argc, char** argv) {
  using namespace ctlab::testing;
  const int sessions = argc > 1 ? std::stoi(argv[1]) : 10000;
  const int kills = argc > 2 ? std::stoi(argv[2]) : 100;

  Tally tally;
  int failures = 0;
  for (int seed = 1; seed <= sessions; ++seed) {
    const std::string failure = survive_chaos(seed, tally);
    if (failure.empty()) continue;
    ++failures;
    fmt::print("{:.600}\n", failure);
  }
  fmt::print("{} simulated sessions with faults, of which {} failed\n", sessions, failures);
  for (const auto& [what, count] : tally) fmt::print("  {:>9} {}\n", count, what);
  if (kills == 0) return failures == 0 ? 0 : 1;

  const KillTrial trial = kill_during_play(kills, 5 * kills);
  fmt::print("{} kills of a real server during {} rounds: {} rounds as an undisturbed run\n",
             trial.kills_in_play, trial.rounds, trial.same_rounds ? "the same" : "NOT the same");
  return failures == 0 && trial.same_rounds ? 0 : 1;
}
