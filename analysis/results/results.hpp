// The whole analysis: rounds in, numbers out. docs/analysis.md defines each of them.
#pragma once

#include "analysis/results/condition_results.hpp"
#include "analysis/results/contrasts.hpp"

namespace ctlab {

struct AnalysisOptions {
  Seed seed = 1;  ///< For permutation tests with too many arrangements to try all.
};

struct Results {
  std::vector<SourceSession> sessions;
  bool simulated = false;  ///< Wholly or in part.
  std::vector<std::string> notes;
  std::vector<ConditionResults> conditions;
  std::vector<Comparison> comparisons;  ///< Every two conditions that were played in the same company.
};

/// `data` comes from `pool`, so that equal games are one.
[[nodiscard]] Results analyze(const Rounds& data, const AnalysisOptions& options = {});

/// The text of results.json. What cannot be estimated is null.
[[nodiscard]] std::string format_results(const Results& results);

}  // namespace ctlab
