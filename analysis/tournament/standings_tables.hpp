// A tournament's standings as tables, and as a figure.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/tournament/standings.hpp"

namespace ctlab {

/// So many columns of agents fit a terminal.
constexpr std::size_t most_opponents_across = 8;

/// "12.0 [10.5, 13.5]"
[[nodiscard]] std::string with_interval(const CrossedMean& estimate, int decimals);
/// "80% [72, 88]"
[[nodiscard]] std::string percent_with_interval(const CrossedMean& share);

[[nodiscard]] Table reasons_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table ranking_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table seats_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table efficiency_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table domains_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table head_to_head_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Table pairs_table(const Fixtures& fixtures, const Standings& standings);
[[nodiscard]] Figure gains_figure(const Fixtures& fixtures, const Standings& standings);

}  // namespace ctlab
