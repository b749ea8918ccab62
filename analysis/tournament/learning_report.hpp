// What a tournament's report says of reasons and of learning.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/tournament/standings.hpp"

namespace ctlab {

/// "12.0 [10.5, 13.5]"
[[nodiscard]] std::string with_interval(const CrossedMean& estimate, int decimals);
/// "80% [72, 88]"
[[nodiscard]] std::string percent_with_interval(const CrossedMean& share);

[[nodiscard]] Table reasons_table(const Fixtures& fixtures, const Standings& standings);

/// The standings have learning curves.
[[nodiscard]] Section learning_section(const Fixtures& fixtures, const Standings& standings);

}  // namespace ctlab
