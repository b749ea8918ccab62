// A condition of negotiations in results.json.
#include "analysis/negotiation/measures.hpp"
#include "analysis/results/results_json.hpp"

namespace ctlab {

namespace {

using json::Value;

template <class Kind, std::size_t size>
Value counts_by_name(const Tally<Kind, size>& tally, Kind first = {}) {
  Value value = Value::object();
  for (auto i = static_cast<std::size_t>(first); i < size; ++i) value[names(first)[i]] = tally.counts[i];
  return value;
}

Value offer_steps_as_json(const std::vector<OfferStep>& steps) {
  Value value = Value::array();
  for (const OfferStep& step : steps)
    value.push_back(
        {{"own", estimate_as_json(step.own)}, {"other", estimate_as_json(step.other)}, {"made", step.made}});
  return value;
}

Value reason_counts_as_json(const ReasonCounts& counts) {
  const auto by_kind = [](const Tally<Claim::Kind>& tally) {
    return counts_by_name(tally, Claim::Kind::goal);
  };
  return {{"sides", counts.sides},
          {"asking", counts.asking},
          {"asked", counts.asked},
          {"withheld", counts.withheld},
          {"given", by_kind(counts.given)},
          {"true", by_kind(counts.were_true)},
          {"alternatives", by_kind(counts.alternatives)},
          {"alternatives_conceded", by_kind(counts.alternatives_conceded)},
          {"doubts", by_kind(counts.doubts)},
          {"doubts_conceded", by_kind(counts.doubts_conceded)}};
}

Value reasons_as_json(const ReasonsSummary& reasons) {
  Value by_use = Value::object();
  for (std::size_t use = 0; use < reasons.by_use.size(); ++use) {
    for (std::size_t i = 0; i < ReasonsSummary::outcomes.size(); ++i)
      by_use[names(ReasonUse{}).at(use)][name_of(ReasonsSummary::outcomes.at(i))] =
          estimate_as_json(reasons.by_use.at(use).at(i));
  }
  return {{"participants", reason_counts_as_json(reasons.of_participants)},
          {"agents", reason_counts_as_json(reasons.of_agents)},
          {"deals_by_conceding", reasons.deals_by_conceding},
          {"self_selected", by_use}};
}

}  // namespace

Value negotiations_as_json(const NegotiationSummary& summary) {
  return {{"simulated", summary.simulated},
          {"participants", summary.participants},
          {"groups", summary.groups},
          {"negotiations", summary.fates.total()},
          {"played_out", summary.played_out},
          {"left_out",
           {{"practice_rounds", summary.practice_rounds}, {"withdrawn_rounds", summary.withdrawn_rounds}}},
          {"fates", counts_by_name(summary.fates)},
          {"means", means_by_measure(summary.means, negotiation_measures())},
          {"moves", counts_by_name(summary.moves)},
          {"advice",
           {{"shown", counts_by_name(summary.advice_shown)},
            {"followed", counts_by_name(summary.advice_followed)}}},
          {"closing", counts_by_name(summary.closings, wire::Closing::not_searched)},
          {"styles", counts_by_name(summary.styles)},
          {"signals", counts_by_name(summary.signals)},
          {"tips", {{"kinds", counts_by_name(summary.tips)}, {"concerns", counts_by_name(summary.concerns)}}},
          {"reasons", summary.reasons ? reasons_as_json(*summary.reasons) : Value()},
          {"concession",
           {{"proposer", offer_steps_as_json(summary.concession.proposer)},
            {"responder", offer_steps_as_json(summary.concession.responder)}}}};
}

}  // namespace ctlab
