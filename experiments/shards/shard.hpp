// A long run cut into shards that other programs spread over machines. docs/clusters.md describes the files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// Number `number` of `count`, from 1. The default is the whole run.
struct Shard {
  static constexpr int max_count = 100'000;

  int number = 1;
  int count = 1;
  bool operator==(const Shard&) const = default;

  [[nodiscard]] bool valid() const { return number >= 1 && number <= count && count <= max_count; }
  /// Units count from 0 and are dealt in turn, so slow neighbours go to different shards.
  [[nodiscard]] bool holds(std::size_t unit) const { return static_cast<int>(unit % count) == number - 1; }
  /// How many of so many units it holds; none if there are fewer units than its number.
  [[nodiscard]] std::size_t share_of(std::size_t units) const { return (units + count - number) / count; }
  /// Its unit at `position`, from 0.
  [[nodiscard]] std::size_t unit(std::size_t position) const { return position * count + number - 1; }
};

/// Reads the "I/N" of --shard. Throws InputError with the cure.
[[nodiscard]] Shard parse_shard(std::string_view typed);

/// What all the shards of one run share. No path, time or thread count belongs in it.
struct ShardedRun {
  std::string kind;    ///< The command, such as "power".
  std::string inputs;  ///< A SHA-256 of every input and option that the results depend on.
  std::string plan;    ///< What the merge needs besides the results; any bytes. Shard 1's is used.
  bool operator==(const ShardedRun&) const = default;
};

/// Call before the work: it fails early if `folder` cannot be written, and leaves a mark by which a merge
/// tells a shard that died from one that never ran.
void start_shard(const std::filesystem::path& folder, const ShardedRun& run, Shard shard);

/// Writes the shard's file, whole or not at all, and returns its path. `results` are any bytes.
std::filesystem::path finish_shard(const std::filesystem::path& folder, const ShardedRun& run, Shard shard,
                                   std::string_view results);

struct GatheredShards {
  ShardedRun run;
  std::vector<std::string> results;  ///< Of shard 1, 2 and so on.
};

/// From folders, their subfolders, or shard files. Throws InputError that names the shards which are
/// missing, doubled, unfinished, damaged, or from another run or version of the program.
[[nodiscard]] GatheredShards gather_shards(const std::vector<std::filesystem::path>& places);

}  // namespace ctlab
