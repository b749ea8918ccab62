// ctlab power
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "analysis/data/pool.hpp"
#include "analysis/power/power_report.hpp"
#include "analysis/power/power_shards.hpp"
#include "cli/command.hpp"
#include "cli/merge.hpp"
#include "experiments/study/study_file.hpp"
#include "formats/files/file.hpp"
#include "game/phrases.hpp"

namespace ctlab::cli {

namespace {

struct PowerArguments {
  std::string study;
  std::string populations;
  std::vector<std::string> pilot;
  std::string sessions;
  std::string participants;
  std::string measures;
  std::string out;
  std::string shard;
  int threads = 0;
  bool json = false;
  PoolOptions pooling;
  PowerRequest request;
};

std::vector<std::string> listed_words(std::string typed) {
  std::ranges::replace(typed, ' ', ',');
  std::vector<std::string> items = comma_items(typed);
  std::erase(items, std::string());
  return items;
}

std::vector<int> listed_numbers(std::string_view flag, const std::string& typed) {
  std::vector<int> numbers;
  for (const std::string& word : listed_words(typed)) {
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    if (error != std::errc{} || end != word.data() + word.size())
      throw UsageError(fmt::format("{} has \"{}\"; list whole numbers, such as 4,8,16", flag, word));
  }
  return numbers;
}

PowerRequest request_of(const PowerArguments& arguments) {
  PowerRequest request = arguments.request;
  request.sessions = listed_numbers("--sessions", arguments.sessions);
  request.participants = listed_numbers("--participants", arguments.participants);
  request.measures = listed_words(arguments.measures);
  if (!arguments.populations.empty())
    request.populations = parse_populations(read_file(arguments.populations), arguments.populations);
  if (!arguments.pilot.empty()) request.pilot = load_pooled(arguments.pilot, arguments.pooling);
  return request;
}

PowerRows simulate_with_progress(const PowerPlan& plan, int threads) {
  if (isatty(STDERR_FILENO) == 0) return simulate_power(plan, threads);
  const auto studies = static_cast<int>(plan.shard.share_of(plan.studies));
  PowerRows rows = simulate_power(plan, threads, [&](int done) {
    if (done % std::max(1, studies / 100) == 0)
      fmt::print(stderr, "\rSimulated {} of {} studies", done, studies);
  });
  fmt::print(stderr, "\r\x1b[K");
  return rows;
}

void publish_power(const PowerPlan& plan, const PowerRows& rows, const std::filesystem::path& folder,
                   bool json) {
  const Report report = make_power_report(plan, rows);
  const std::string numbers = power_as_json(plan, rows);

  fmt::print("{}", json ? numbers : render_text(report));
  if (folder.empty()) return;
  write_file(folder / "power.json", numbers);
  write_file(folder / "power.csv", power_as_csv(plan, rows));
  write_file(folder / "power.svg", power_as_svg(plan, rows));
  write_file(folder / "power.html", render_html(report));
  if (!json) fmt::print("\nReport: {}\n", (folder / "power.html").string());
}

int run_power(const PowerArguments& arguments) {
  const std::optional<Shard> shard = shard_asked(arguments.shard, arguments.out);
  if (shard && arguments.json)
    throw UsageError("a shard has no results to print; leave out --json, and ctlab merge writes power.json");
  if (arguments.threads < 0) throw UsageError("--threads cannot be negative; 0 is one a core");
  PowerRequest request = request_of(arguments);
  request.shard = shard.value_or(Shard{});
  const PowerPlan plan = plan_power(load_study(arguments.study), request);
  if (!shard) {
    publish_power(plan, simulate_with_progress(plan, arguments.threads), arguments.out, arguments.json);
    return 0;
  }
  const ShardedRun run = sharded_power_run(plan);
  start_shard(arguments.out, run, *shard);
  deliver_shard(arguments.out, run, *shard,
                power_shard_results(simulate_with_progress(plan, arguments.threads)));
  return 0;
}

}  // namespace

void merge_power(const GatheredShards& shards, const std::filesystem::path& out) {
  const MergedPower merged = merge_power_shards(shards);
  publish_power(merged.plan, merged.rows, out, /*json=*/false);
}

Command power_command() {
  const auto given = std::make_shared<PowerArguments>();
  PowerRequest& request = given->request;
  return {
      .name = "power",
      .summary = "Estimate by simulation how many participants an effect needs",
      .example = "ctlab power my-study/study.toml --pilot pilot.db --sessions 2,4,6,8 --out power",
      .arguments =
          {{"STUDY", &given->study, "The study file", required},
           {"--populations", &given->populations,
            "How participants behave, in place of the study's own file"},
           {"--pilot", &given->pilot, "Session files or folders whose effects and spreads are carried over"},
           {"--scale-effect", &request.scale, "Multiplies the effect; 0 gives the rate of false alarms"},
           {"--group-spread", &request.group_spread, "How much matching groups differ, relative to people"},
           {"--sessions", &given->sessions, "Numbers of sessions to try; by default 1,2,3,4,6,7,8"},
           {"--participants", &given->participants,
            "Sizes of a session to try; by default as planned, and a quarter fewer"},
           {"--measures", &given->measures,
            "By default the primary ones, or else both offered benefits and acceptance"},
           {"--target", &request.target, "The power that is wanted"},
           {"--studies", &request.studies, "How many are simulated at each size"},
           {"--seed", &request.seed, "Fixes the simulation"},
           {"--mix-kinds", &given->pooling.mix_kinds, "Pool main, pilot and simulated sessions as the pilot"},
           {"--mix-designs", &given->pooling.mix_designs, "Pool sessions of different studies as the pilot"},
           {"--threads", &given->threads, "How many work at once; 0 is one a core"},
           {"--shard", &given->shard, shard_help},
           {"--out", &given->out, "A folder for power.html, .svg, .csv and .json"},
           {"--json", &given->json, "Print power.json in place of the tables"}},
      .run = [given] { return run_power(*given); }};
}

}  // namespace ctlab::cli
