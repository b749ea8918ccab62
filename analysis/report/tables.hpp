// Results as the tables of a report.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/results/results.hpp"

namespace ctlab {

/// An account of all rounds, the paper's Tables 1 to 4, and the social-utility weights.
[[nodiscard]] std::vector<Table> condition_tables(const std::vector<ConditionResults>& conditions);

[[nodiscard]] Table comparison_table(const Comparison& comparison);

/// Every table, each marked if it holds simulated results.
[[nodiscard]] Report make_report(const Results& results);

}  // namespace ctlab
