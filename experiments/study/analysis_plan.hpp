// The [analysis] block of a study: what will be tested, stated before there are data.
#pragma once

#include <string>
#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

class TomlTable;

/// What conditions can be compared on. analysis/results defines each, in this order.
enum class MeasureId {
  // Of one-shot rounds.
  offer_proposer,
  offer_responder,
  offer_difference,
  accepted,
  proposer_ahead,
  responder_ahead,
  accepted_proposer,
  accepted_responder,
  accepted_total,
  equilibrium_offers,
  gap_proposer,
  gap_responder,
  gap_distance,

  // Of negotiations.
  agreement,
  walked_away,
  deadline,
  timeout,
  turns,
  seconds,
  utility_proposer,
  utility_responder,
  utility_joint,
  utility_gap,
  utility_advised,
  utility_unadvised,
  advised_lead,
  utility_own,
  benefit_own,
  benefit_joint,
  pareto_distance,
  nash_distance,
  deal_joint,
  deal_pareto_distance,
  deal_nash_distance,
  pareto_optimal,
  moves_concession,
  moves_nice,
  moves_fortunate,
  moves_silent,
  moves_selfish,
  moves_unfortunate,
  advice_followed,
  closing_taken,
  questions,
  utility_net,
  verdicts_true,
  accuracy_entered,
  accuracy_final,
  mood_pleasure,
  mood_arousal,
  signals,
  tips,
  reasons_asked,
  reasons_given,
  reasons_true,
  reasons_attacked,
  reasons_conceded,

  // Of haggling alone.
  price_utility_buyer,
  price_utility_seller,
  price_utility_own,
  price_utility_agent,
  fairness,

  // Of chat and ratings, under any protocol.
  length,
  messages,
  human_likeness,
};
constexpr auto names(MeasureId /*unused*/) {
  return words(
      "offer_benefit.proposer", "offer_benefit.responder", "offer_benefit.difference", "accepted",
      "proposer_ahead", "responder_ahead", "accepted_benefit.proposer", "accepted_benefit.responder",
      "accepted_benefit.total", "equilibrium_offers", "equilibrium_gap.proposer", "equilibrium_gap.responder",
      "equilibrium_gap.distance", "agreement", "walked_away", "deadline", "timeout", "turns", "seconds",
      "utility.proposer", "utility.responder", "utility.joint", "utility.gap", "utility.advised",
      "utility.unadvised", "utility.advised_lead", "utility.own", "benefit.own", "benefit.joint",
      "pareto_distance", "nash_distance", "deal_utility.joint", "deal_pareto_distance", "deal_nash_distance",
      "pareto_optimal", "moves.concession", "moves.nice", "moves.fortunate", "moves.silent", "moves.selfish",
      "moves.unfortunate", "advice_followed", "closing_taken", "questions", "utility.net", "verdicts_true",
      "profile_accuracy.entered", "profile_accuracy.final", "mood.pleasure", "mood.arousal", "signals",
      "tips", "reasons.asked", "reasons.given", "reasons.true", "reasons.attacked", "reasons.conceded",
      "price_utility.buyer", "price_utility.seller", "price_utility.own", "price_utility.agent", "fairness",
      "length", "messages", "human_likeness");
}

[[nodiscard]] constexpr bool of_negotiations(MeasureId measure) { return measure >= MeasureId::agreement; }

[[nodiscard]] constexpr bool of_talk(MeasureId measure) { return measure >= MeasureId::length; }

/// Haggling has one issue and one formal offer, so most measures of negotiations tell nothing of it.
[[nodiscard]] bool suits_haggling(MeasureId measure);

/// Whether the condition's protocol, chat and ratings can yield it.
[[nodiscard]] bool can_measure(const Condition& condition, MeasureId measure);

/// Whether it runs from 0 to 1 and is shown as a percentage.
[[nodiscard]] bool is_share(MeasureId measure);

/// The complaint about a measure of the kind of round that a study lacks.
[[nodiscard]] std::string measure_not_played(MeasureId measure);

/// The claim that conditions differ by less than `margin` in a measure.
struct EquivalenceClaim {
  std::vector<std::string> conditions;  ///< Two, or none for every pair that is contrasted.
  MeasureId measure = MeasureId::offer_proposer;
  double margin = 0;  ///< In the measure's unit, or as a fraction for a share.
  bool operator==(const EquivalenceClaim&) const = default;

  [[nodiscard]] bool covers(const std::string& one, const std::string& other) const;
};

struct AnalysisPlan {
  std::vector<MeasureId> primary;
  std::vector<EquivalenceClaim> equivalence;
  bool operator==(const AnalysisPlan&) const = default;

  [[nodiscard]] bool empty() const { return primary.empty() && equivalence.empty(); }
};

/// What is wrong with a claim that follows the `earlier` ones, and the cure. Empty if nothing is.
[[nodiscard]] std::string fault_in(const EquivalenceClaim& claim,
                                   const std::vector<EquivalenceClaim>& earlier,
                                   const std::vector<std::string>& conditions);

/// From the [analysis] table, which may be absent. Throws InputError.
[[nodiscard]] AnalysisPlan read_analysis_plan(const TomlTable& table,
                                              const std::vector<std::string>& conditions);
[[nodiscard]] AnalysisPlan read_analysis_plan(const TomlTable& table, const Study& study);

/// Read from the study's files.
[[nodiscard]] AnalysisPlan analysis_plan_of(const Study& study);

}  // namespace ctlab
