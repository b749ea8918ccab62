// The tables of the section on reasons.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/results/results.hpp"

namespace ctlab {

// These three take the conditions that have reasons.
[[nodiscard]] Table reasons_asked_table(std::span<const NegotiationSummary> conditions);
[[nodiscard]] Table reason_kinds_table(std::span<const NegotiationSummary> conditions);
[[nodiscard]] Table self_selected_table(std::span<const NegotiationSummary> conditions);

/// Has no rows unless two contrasted conditions differ in their reasons, like the next.
[[nodiscard]] Table with_and_without_table(const Results& results);
[[nodiscard]] Table reasons_tests_table(const Results& results);

/// A sentence or two for the findings, after a space; empty for a condition without reasons.
[[nodiscard]] std::string reasons_in_words(const NegotiationSummary& summary);

}  // namespace ctlab
