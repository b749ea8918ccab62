// What happened in one condition: the numbers of the paper's tables, and its model.
#pragma once

#include "analysis/results/benefit_points.hpp"
#include "analysis/results/timing.hpp"
#include "models/choice/logit.hpp"
#include "models/choice/social.hpp"

namespace ctlab {

using MeanBenefit = std::optional<BySide<double>>;

struct Share {
  int count = 0;
  int of = 0;
  double expected = 0;  ///< The count, had proposers picked exchanges at random.
};

struct EquilibriumShares {
  Share of_offers;
  Share of_rounds;  ///< Rounds in which a participant chose; no offer can be the equilibrium too.
};

/// Turns that were nobody's choice.
struct LostTurns {
  int timeouts = 0;
  int dropouts = 0;
  int by_agents = 0;   ///< Stand-ins included.
  int unrecorded = 0;  ///< Offers that imported data give no response to.

  [[nodiscard]] int total() const { return timeouts + dropouts + by_agents + unrecorded; }
};

struct SocialWeight {
  Coefficient fitted;
  std::optional<Interval> interval;  ///< Clustered by proposer; none with only one.
};

struct SocialResults {
  LogitSummary fit;
  /// Per point of benefit. All three are there only if the data determine both weights.
  std::optional<SocialWeight> own;
  std::optional<SocialWeight> other;
  std::optional<NamedWeights> named;
};

struct ConditionResults {
  std::string name;
  bool simulated = false;
  int participants = 0;
  int groups = 0;
  int practice_rounds = 0;
  int withdrawn_rounds = 0;
  int rounds = 0;  ///< Offers, no offers, and the proposers' lost turns.
  int offers = 0;
  int no_offers = 0;
  int answered = 0;
  int accepted = 0;
  BySide<LostTurns> lost;
  BySide<int> ahead;  ///< Offers that benefit this side more than the other.

  MeanBenefit offer_benefit;
  MeanBenefit accepted_benefit;
  MeanBenefit equilibrium_benefit;  ///< In the games in which offers were made.
  EquilibriumShares equilibrium;
  EquilibriumShares strict_equilibrium;  ///< As if responders refused a benefit of zero.
  SocialResults social;

  std::vector<Estimate> means;  ///< Of each of all_measures().
  BenefitPoints points;
  std::vector<Trend> trends;
  BySide<ResponseTimes> times;
};

[[nodiscard]] ConditionResults summarise(const Arm& arm);

}  // namespace ctlab
