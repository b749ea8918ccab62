// A power analysis in shards. Its units are the simulated studies.
#pragma once

#include "analysis/power/power.hpp"
#include "experiments/shards/shard.hpp"

namespace ctlab {

[[nodiscard]] ShardedRun sharded_power_run(const PowerPlan& plan);

[[nodiscard]] std::string power_shard_results(const PowerRows& rows);

struct MergedPower {
  PowerPlan plan;  ///< Enough for the reports, not for simulating.
  PowerRows rows;
};

[[nodiscard]] MergedPower merge_power_shards(const GatheredShards& shards);

}  // namespace ctlab
