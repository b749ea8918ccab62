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

void present_tournament(const std::vector<PlayedPart>& parts, const std::filesystem::path& out, bool json) {
  std::vector<Standings> standings;
  standings.reserve(parts.size());
  for (const auto& [fixtures, played] : parts) standings.push_back(standings_of(fixtures, played));
  const Report report = make_tournament_report(parts, standings);
  const std::string numbers = standings_as_json(parts, standings);
  // Saved first: a closed pipe must not cost the results.
  const auto page = out.empty() ? out : save_tournament(parts, standings, numbers, report, out);
  fmt::print("{}", json ? numbers : render_text(report));
  if (!json && !out.empty()) fmt::print("\nReport: {}\n", page.string());
  std::fflush(stdout);
  for (std::size_t index = 0; index < parts.size(); ++index)
    tell_forfeits(parts[index].fixtures, standings[index].forfeits);
}

std::vector<PlayedPart> play_parts(const std::vector<Tournament>& tournaments, Shard shard, int threads) {
  std::vector<PlayedPart> parts;
  parts.reserve(tournaments.size());
  for (const Tournament& each : tournaments)
    parts.push_back({each.fixtures, play_share(each, shard, threads)});
  return parts;
}

void run_tournament_shard(const std::vector<Tournament>& tournaments, Shard shard,
                          const TournamentArguments& arguments) {
  std::vector<Fixtures> plan(tournaments.size());
  std::ranges::transform(tournaments, plan.begin(), &Tournament::fixtures);
  const ShardedRun run{"tournament", tournaments.front().hash, format_fixtures(plan)};
  start_shard(arguments.out, run, shard);
  const std::vector<PlayedPart> parts = play_parts(tournaments, shard, arguments.threads);
  std::string results;
  for (const PlayedPart& part : parts) results += format_series(part.played);
  deliver_shard(arguments.out, run, shard, results);
  for (const auto& [fixtures, played] : parts) tell_forfeits(fixtures, forfeits_in(fixtures, played, shard));
}

int run_tournament(const TournamentArguments& arguments) {
  if (arguments.threads < 0 || arguments.threads > max_tournament_threads)
    throw UsageError(
        fmt::format("--threads must be from 1 to {}, or 0 for all cores", max_tournament_threads));
  const std::optional<Shard> shard = shard_asked(arguments.shard, arguments.out);
  const std::vector<Tournament> tournaments = load_tournaments(arguments.file, arguments.seed);
  if (shard) {
    run_tournament_shard(tournaments, *shard, arguments);
    return 0;
  }
  if (!arguments.out.empty()) check_tournament_folder(arguments.out);
  present_tournament(play_parts(tournaments, {}, arguments.threads), arguments.out, arguments.json);
  return 0;
}

}  // namespace

void merge_tournament(const GatheredShards& shards, const std::filesystem::path& out) {
  present_tournament(gather_parts(shards), out, false);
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
