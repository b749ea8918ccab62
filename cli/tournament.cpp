// ctlab tournament
#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <set>

#include "analysis/tournament/tournament_files.hpp"
#include "cli/command.hpp"
#include "cli/merge.hpp"
#include "experiments/tournament/series.hpp"
#include "experiments/tournament/tournament_shard.hpp"
#include "models/parallel.hpp"

namespace ctlab::cli {

namespace {

constexpr int max_tournament_threads = 1024;

struct TournamentArguments {
  std::string file;
  std::string out;
  std::string shard;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  bool json = false;
};

/// For a terminal. It names an agent as soon as it fails, to spare a long wait.
class TournamentProgress {
 public:
  TournamentProgress(const Fixtures& fixtures, std::size_t matches) : fixtures_(fixtures), total_(matches) {}

  void count(BySide<int> seats, const MatchResult& match) {
    if (match.forfeit) warn(seats[*match.forfeit], match.reason);
    const std::size_t done = ++done_;
    if (done % std::max<std::size_t>(1, total_ / 1000) == 0)
      fmt::print(stderr, "\rPlayed {} of {} matches", done, total_);
  }

 private:
  void warn(int agent, const std::string& reason) {
    const std::lock_guard lock(mutex_);
    if (named_.insert(agent).second)
      fmt::print(stderr, "\r\x1b[Kctlab: {} failed: {}\n", fixtures_.agents[agent].name, reason);
  }

  const Fixtures& fixtures_;
  std::size_t total_;
  std::atomic<std::size_t> done_ = 0;
  std::set<int> named_;
  std::mutex mutex_;
};

std::vector<Series> play_share(const Tournament& tournament, Shard shard, int threads) {
  const Fixtures& fixtures = tournament.fixtures;
  std::vector<Series> played(shard.share_of(fixtures.series_count()));
  TournamentProgress progress(fixtures, played.size() * fixtures.series_length());
  MatchWatcher watch;
  if (isatty(STDERR_FILENO) != 0) watch = std::bind_front(&TournamentProgress::count, &progress);
  parallel_for(static_cast<int>(played.size()), threads, [&](int position) {
    played[position] = play_series(tournament, shard.unit(position), watch);
  });
  if (watch) fmt::print(stderr, "\r\x1b[K");
  return played;
}

void tell_forfeits(const Fixtures& fixtures, const std::vector<Forfeits>& forfeits) {
  for (const std::string& sentence : forfeit_sentences(fixtures, forfeits))
    fmt::print(stderr, "ctlab: {}\n", sentence);
}

void present_tournament(const Fixtures& fixtures, const std::vector<Series>& played,
                        const std::filesystem::path& out, bool json) {
  const Standings standings = standings_of(fixtures, played);
  const Report report = make_tournament_report(fixtures, standings);
  const std::string numbers = standings_as_json(fixtures, standings);
  // Saved first: a closed pipe must not cost the results.
  const auto page = out.empty() ? out : save_tournament(fixtures, played, numbers, report, out);
  fmt::print("{}", json ? numbers : render_text(report));
  if (!json && !out.empty()) fmt::print("\nReport: {}\n", page.string());
  std::fflush(stdout);
  tell_forfeits(fixtures, standings.forfeits);
}

int run_tournament(const TournamentArguments& arguments) {
  if (arguments.threads < 0 || arguments.threads > max_tournament_threads)
    throw UsageError(
        fmt::format("--threads must be from 1 to {}, or 0 for all cores", max_tournament_threads));
  const std::optional<Shard> shard = shard_asked(arguments.shard, arguments.out);
  const Tournament tournament = load_tournament(arguments.file, arguments.seed);
  const Fixtures& fixtures = tournament.fixtures;
  if (!shard) {
    if (!arguments.out.empty()) check_tournament_folder(arguments.out);
    present_tournament(fixtures, play_share(tournament, {}, arguments.threads), arguments.out,
                       arguments.json);
    return 0;
  }
  const ShardedRun run{"tournament", tournament.hash, format_fixtures(fixtures)};
  start_shard(arguments.out, run, *shard);
  const std::vector<Series> played = play_share(tournament, *shard, arguments.threads);
  deliver_shard(arguments.out, run, *shard, format_series(played));
  tell_forfeits(fixtures, forfeits_in(fixtures, played, *shard));
  return 0;
}

}  // namespace

void merge_tournament(const GatheredShards& shards, const std::filesystem::path& out) {
  const Fixtures fixtures = parse_fixtures(shards.run.plan);
  present_tournament(fixtures, gather_series(fixtures, shards), out, false);
}

Command tournament_command() {
  const auto given = std::make_shared<TournamentArguments>();
  return {.name = "tournament",
          .summary = "Play agents against each other, and rank them",
          .example = "ctlab tournament experiments/tournaments/one-shot.toml --out results",
          .arguments = {{"FILE", &given->file, "The tournament file", required},
                        {"--out", &given->out, "A folder for report.html, matches.csv and results.json"},
                        {"--shard", &given->shard, shard_help},
                        {"--seed", &given->seed, "In place of the file's; it fixes the games and every draw"},
                        {"--threads", &given->threads, "0 is one a core; the results do not depend on it"},
                        {"--json", &given->json, "Print results.json in place of the tables"}},
          .run = [given] { return run_tournament(*given); }};
}

}  // namespace ctlab::cli
