// What the commands that take --shard share with `ctlab merge`.
#pragma once

#include <optional>

#include "experiments/shards/shard.hpp"

namespace ctlab::cli {

constexpr const char* shard_help =
    "I/N: do part I of N, counting from 1, and leave it in --out for ctlab merge";

/// None if --shard is not given. Throws UsageError if it is malformed or there is no --out.
[[nodiscard]] std::optional<Shard> shard_asked(const std::string& typed, const std::string& out);

/// Saves a shard's results, and says where and what comes next.
void deliver_shard(const std::filesystem::path& out, const ShardedRun& run, Shard shard,
                   std::string_view results);

/// These print and write what one whole run would.
void merge_power(const GatheredShards& shards, const std::filesystem::path& out);
void merge_tournament(const GatheredShards& shards, const std::filesystem::path& out);

}  // namespace ctlab::cli
