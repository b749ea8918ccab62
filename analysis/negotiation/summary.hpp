// What happened in one condition's negotiations.
#pragma once

#include <numeric>

#include "analysis/inference/estimates.hpp"
#include "analysis/results/arms.hpp"
#include "experiments/study/analysis_plan.hpp"

namespace ctlab {

/// A count for each value of an enum.
template <class Kind, std::size_t size = names(Kind{}).size()>
struct Tally {
  std::array<int, size> counts{};

  int& operator[](Kind kind) { return counts.at(static_cast<std::size_t>(kind)); }
  int operator[](Kind kind) const { return counts.at(static_cast<std::size_t>(kind)); }
  [[nodiscard]] int total() const { return std::reduce(counts.begin(), counts.end()); }
};

/// The undiscounted utilities of a side's n-th offer. Whoever made fewer stays at their last, so that a
/// curve does not bend merely because the quick ones have finished.
struct OfferStep {
  Estimate own;
  Estimate other;
  int made = 0;  ///< How many did make an n-th offer.
};

/// The questions of one party, and what became of its reasons.
struct ReasonCounts {
  int sides = 0;   ///< One for each negotiation and side that it played.
  int asking = 0;  ///< Those in which it asked at all.
  int asked = 0;
  int withheld = 0;
  Tally<Claim::Kind> given;
  Tally<Claim::Kind> were_true;
  Tally<Claim::Kind> alternatives;  ///< With which the other side attacked them, like the next.
  Tally<Claim::Kind> doubts;
  Tally<Claim::Kind> alternatives_conceded;
  Tally<Claim::Kind> doubts_conceded;
};

/// How far a negotiation's dialogue got.
enum class ReasonUse { not_asked, withheld, given };
constexpr auto names(ReasonUse /*unused*/) { return words("not_asked", "withheld", "given"); }

struct ReasonsSummary {
  /// By which negotiations with and without reasons are compared.
  static constexpr std::array outcomes{MeasureId::agreement, MeasureId::benefit_own, MeasureId::benefit_joint,
                                       MeasureId::turns};

  ReasonCounts of_participants;
  ReasonCounts of_agents;  ///< Stand-ins included.
  int deals_by_conceding = 0;
  /// The `outcomes` for each ReasonUse. The sides chose it, so a difference is no effect.
  std::array<std::array<Estimate, outcomes.size()>, names(ReasonUse{}).size()> by_use;
};

struct NegotiationSummary {
  static constexpr int max_steps = 50;

  std::string name;
  bool simulated = false;
  bool haggling = false;
  int participants = 0;
  int groups = 0;
  int practice_rounds = 0;
  int withdrawn_rounds = 0;
  Tally<Fate> fates;  ///< Of all other negotiations.

  // The rest is of those that were played out, and of participants' own acts.
  int played_out = 0;
  std::vector<Estimate> means;  ///< Of each of negotiation_measures().
  Tally<MoveClass> moves;
  Tally<ActKind> advice_shown;  ///< By the act that was advised, as is the next.
  Tally<ActKind> advice_followed;
  Tally<wire::Closing> closings;
  Tally<ConflictStyle> styles;
  Tally<Feeling> signals;
  Tally<Tip::Kind> tips;
  Tally<Concern> concerns;  ///< Of the tips that name one.
  BySide<std::vector<OfferStep>> concession;
  std::vector<const Negotiation*> deals;  ///< Into the data.
  std::optional<ReasonsSummary> reasons;  ///< Where the protocol has them. It counts agents' acts too.

  [[nodiscard]] const Estimate& mean(MeasureId measure) const {
    return means.at(static_cast<int>(measure) - static_cast<int>(MeasureId::agreement));
  }
};

[[nodiscard]] NegotiationSummary summarise_negotiations(const Arm& arm);

}  // namespace ctlab
