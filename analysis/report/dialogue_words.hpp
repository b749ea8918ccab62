// What the findings and the methods say of haggling, chat and ratings.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/results/results.hpp"

namespace ctlab {

/// Null if the agent is not contrasted.
[[nodiscard]] const Contrast* contrast_of(const AgentSummary& agent, MeasureId measure);

/// Of a condition in which some dialogue was played out.
[[nodiscard]] std::string haggling_in_words(const NegotiationSummary& summary);

/// A sentence for each measure, wherever a condition has several agents.
[[nodiscard]] Bullets agent_findings(const Results& results);

/// Which parsers labelled the messages; empty if there are none.
[[nodiscard]] std::string labels_in_words(const Results& results);

[[nodiscard]] std::string haggling_method(const Results& results);

/// Empty without chat or ratings.
[[nodiscard]] std::string talk_method(const Results& results);

/// Whether anybody rated a partner for human-likeness.
[[nodiscard]] bool any_rating(const Results& results);

}  // namespace ctlab
