// The whole analysis: rounds in, numbers out. docs/analysis.md defines each of them.
#pragma once

#include <algorithm>

#include "analysis/dialogue/talk_summary.hpp"
#include "analysis/negotiation/summary.hpp"
#include "analysis/results/condition_results.hpp"
#include "analysis/results/design_summary.hpp"
#include "analysis/results/factorial.hpp"
#include "analysis/results/model_results.hpp"
#include "analysis/results/plan.hpp"
#include "analysis/results/round_account.hpp"

namespace ctlab {

struct AnalysisOptions {
  Seed seed = 1;       ///< For permutation tests with too many arrangements to try all.
  bool quick = false;  ///< Leaves out mixtures and cross-validation.
  int threads = 0;     ///< Zero uses every core. The results are the same.
  PlanFlags plan;
};

/// The analysis of the games with one dependency. All of it is exploratory.
struct DependencyResults {
  Dependency dependency = Dependency::neither;
  std::vector<ConditionResults> conditions;  ///< Those with such rounds.
  std::vector<Comparison> comparisons;
};

/// Two conditions that are not contrasted, since a third is nearer to each.
struct SkippedPair {
  std::string first;
  std::string second;
  Factors factors;
};

/// Of the rounds that are not left out.
struct AgentRounds {
  int played = 0;
  int forfeited = 0;
};

struct Results {
  std::vector<SourceSession> sessions;
  bool simulated = false;  ///< Wholly or in part.
  std::vector<std::string> notes;
  std::vector<ConditionResults> conditions;  ///< The one-shot ones.
  std::vector<NegotiationSummary> negotiated;
  std::vector<TalkSummary> talk;        ///< Of the conditions of either kind that have chat or ratings.
  std::vector<Comparison> comparisons;  ///< Of conditions of one kind that were played in the same company.
  std::vector<SkippedPair> not_contrasted;
  std::optional<Factorial> factorial;
  FollowedPlan plan;
  DesignSummary design;
  std::vector<DependencyResults> by_dependency;  ///< Those that occur.
  RoundAccount account;
  std::map<std::string, AgentRounds> agents;
  ModelResults models;

  /// Whether some condition haggled, or else negotiated in another way.
  [[nodiscard]] bool any_negotiated(bool haggling) const {
    return std::ranges::count(negotiated, haggling, &NegotiationSummary::haggling) > 0;
  }
};

/// `data` comes from `pool`, so that equal games are one.
[[nodiscard]] Results analyze(const Rounds& data, const AnalysisOptions& options = {});

/// The text of results.json. What cannot be estimated is null.
[[nodiscard]] std::string format_results(const Results& results);

}  // namespace ctlab
