// The file that a shard leaves: a line of JSON, then the plan and the results.
#pragma once

#include "experiments/shards/shard.hpp"

namespace ctlab {

constexpr std::string_view finished_shard_ending = ".shard";
constexpr std::string_view started_shard_ending = ".started";

struct ShardFile {
  std::filesystem::path path;
  ShardedRun run;
  Shard shard;
  std::string version;  ///< Of the program that wrote it.
  bool finished = false;
  std::string results;
};

/// Throws InputError, naming the file, if it is damaged or in a newer format.
[[nodiscard]] ShardFile read_shard_file(const std::filesystem::path& path);

[[nodiscard]] std::string_view shard_program_version();

}  // namespace ctlab
