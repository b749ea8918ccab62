#include "analysis/results/results.hpp"

#include <algorithm>

namespace ctlab {

Results analyze(const Rounds& data, const AnalysisOptions& options) {
  const std::vector<Arm> arms = split_into_arms(data);
  Results results{.sessions = data.sessions, .notes = data.notes};
  results.simulated = std::ranges::any_of(arms, &Arm::simulated) ||
                      std::ranges::count(data.sessions, SessionKind::simulated, &SourceSession::kind) > 0;
  for (auto first = arms.begin(); first != arms.end(); ++first) {
    results.conditions.push_back(summarise(*first));
    for (auto second = first + 1; second != arms.end(); ++second) {
      if (first->company != second->company || first->plays.empty() || second->plays.empty()) continue;
      results.comparisons.push_back(compare(*first, *second, options.seed));
    }
  }
  return results;
}

}  // namespace ctlab
