// A tournament's part of a shard file: fixtures and results, as JSON that keeps every number exactly.
#pragma once

#include "experiments/shards/shard.hpp"
#include "experiments/tournament/fixtures.hpp"

namespace ctlab {

[[nodiscard]] std::string format_fixtures(const std::vector<Fixtures>& parts);

/// A line a series. One part's lines follow another's.
[[nodiscard]] std::string format_series(const std::vector<Series>& played);

/// Every series of each part, in the order of one whole run.
[[nodiscard]] std::vector<PlayedPart> gather_parts(const GatheredShards& shards);

}  // namespace ctlab
