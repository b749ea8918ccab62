// ctlab merge
#include "cli/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "cli/command.hpp"
#include "game/error.hpp"

namespace ctlab::cli {

namespace {

struct MergeArguments {
  std::vector<std::string> places;
  std::string out;
};

int run_merge(const MergeArguments& arguments) {
  const std::map<std::string, void (*)(const GatheredShards&, const std::filesystem::path&)> mergers{
      {"power", merge_power},
      {"tournament", merge_tournament},
  };
  if (arguments.out.empty()) throw UsageError("--out is empty; name a folder for the results");
  const GatheredShards shards = gather_shards({arguments.places.begin(), arguments.places.end()});
  const auto merger = mergers.find(shards.run.kind);
  if (merger == mergers.end())
    throw InputError(
        fmt::format("these are shards of \"{}\", which this ctlab cannot merge", shards.run.kind));
  merger->second(shards, arguments.out);
  return 0;
}

}  // namespace

std::optional<Shard> shard_asked(const std::string& typed, const std::string& out) {
  if (typed.empty()) return std::nullopt;
  if (out.empty()) throw UsageError("--shard needs --out, the folder in which it leaves its part");
  try {
    return parse_shard(typed);
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

void deliver_shard(const std::filesystem::path& out, const ShardedRun& run, Shard shard,
                   std::string_view results) {
  fmt::print("Shard {} of {} is in {}. When all are done, ctlab merge joins them.\n", shard.number,
             shard.count, finish_shard(out, run, shard, results).string());
}

Command merge_command() {
  const auto given = std::make_shared<MergeArguments>();
  return {.name = "merge",
          .summary = "Join the shards of a tournament or a power analysis into the results of one run",
          .example = "ctlab merge shards --out results",
          .arguments = {{"DIR", &given->places, "The --out folders of the shards, or a folder above them",
                         required},
                        {"--out", &given->out, "A folder for the results", required}},
          .run = [given] { return run_merge(*given); }};
}

}  // namespace ctlab::cli
