// A tournament's part of a shard file: fixtures and results, as JSON that keeps every number exactly.
#pragma once

#include "experiments/shards/shard.hpp"
#include "experiments/tournament/fixtures.hpp"

namespace ctlab {

[[nodiscard]] std::string format_fixtures(const Fixtures& fixtures);
[[nodiscard]] Fixtures parse_fixtures(const std::string& text);

/// A line a series.
[[nodiscard]] std::string format_series(const std::vector<Series>& played);
/// Every series of the tournament, in the order of one whole run.
[[nodiscard]] std::vector<Series> gather_series(const Fixtures& fixtures, const GatheredShards& shards);

}  // namespace ctlab
