// The sections of the report of an analysis, in their order.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/results/results.hpp"

namespace ctlab {

[[nodiscard]] Section findings_section(const Results& results);
[[nodiscard]] Section negotiations_section(const Results& results, const Rounds& data);
[[nodiscard]] Section haggling_section(const Results& results);
[[nodiscard]] Section agents_section(const Results& results);
[[nodiscard]] Section chat_section(const Results& results);
[[nodiscard]] Section reasons_section(const Results& results);
[[nodiscard]] Section moves_section(const Results& results);
[[nodiscard]] Section asides_section(const Results& results);
[[nodiscard]] Section paper_section(const Results& results);
[[nodiscard]] Section factorial_section(const Results& results);
[[nodiscard]] Section tests_section(const Results& results);
[[nodiscard]] Section weights_section(const Results& results);
[[nodiscard]] Section models_section(const Results& results);
[[nodiscard]] Section predictions_section(const Results& results);
[[nodiscard]] Section dependency_section(const Results& results);
[[nodiscard]] Section periods_section(const Results& results);
[[nodiscard]] Section times_section(const Results& results);
[[nodiscard]] Section account_section(const Results& results);
[[nodiscard]] Section gaps_section(const Results& results);
[[nodiscard]] Section methods_section(const Results& results);
[[nodiscard]] Section rounds_section(const Results& results, const Rounds& data);
[[nodiscard]] Section transcripts_section(const Results& results, const Rounds& data);
[[nodiscard]] Section traces_section(const Results& results, const Rounds& data);

[[nodiscard]] Bullets factorial_findings(const Results& results);

/// The paper's Tables 1 to 4, with its own values where `match` allows.
[[nodiscard]] std::vector<Table> paper_tables(const std::vector<ConditionResults>& conditions,
                                              const PublishedMatch& match = {});

[[nodiscard]] Table comparison_table(const Comparison& comparison, const PublishedMatch& match = {});

/// What else than the conditions' one factor could explain a difference; empty if nothing is known to.
[[nodiscard]] std::string confounds_of(const Comparison& comparison);

/// Whether a test of groups took out each game's effect.
[[nodiscard]] bool adjusts_for_games(const Comparison& comparison);

/// `data` is what `results` came from.
[[nodiscard]] Report make_report(const Results& results, const Rounds& data);

}  // namespace ctlab
