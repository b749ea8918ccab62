#include "analysis/results/results_json.hpp"

#include "analysis/results/design_json.hpp"
#include "analysis/results/model_json.hpp"

namespace ctlab {

namespace {

using json::Value;

Value to_value(double number) { return number; }

Value to_value(Interval interval) { return Value::array({interval.low, interval.high}); }

template <class Type>
Value to_value(const std::optional<Type>& value) {
  return value ? to_value(*value) : Value();
}

Value to_value(const MeanBenefit& mean) {
  return {{"proposer", mean ? Value(mean->proposer) : Value()},
          {"responder", mean ? Value(mean->responder) : Value()},
          {"total", mean ? Value(mean->proposer + mean->responder) : Value()}};
}

Value to_value(const Share& share) {
  return {{"count", share.count},
          {"of", share.of},
          {"chance", share.of > 0 ? Value(share.expected / share.of) : Value()}};
}

Value to_value(const EquilibriumShares& shares) {
  return {{"offers", to_value(shares.of_offers)}, {"rounds", to_value(shares.of_rounds)}};
}

Value to_value(const LostTurns& lost) {
  return {{"timeouts", lost.timeouts},
          {"dropouts", lost.dropouts},
          {"by_agents", lost.by_agents},
          {"unrecorded", lost.unrecorded}};
}

Value to_value(const SocialResults& social) {
  Value value{{"own", nullptr}, {"other", nullptr}, {"loglik", to_value(social.fit.loglik)}};
  value["loglik_chance"] = social.fit.loglik_chance;
  value["status"] = name_of(social.fit.status);
  value["warnings"] = social.fit.warnings;
  value["choices"] = social.fit.sets;
  value["proposers"] = social.fit.subjects;
  for (const auto& [name, weight] : {std::pair{"own", social.own}, std::pair{"other", social.other}}) {
    value[name] = weight ? Value(weight->fitted.estimate) : Value();
    value["se"][name] = weight ? Value(weight->fitted.se) : Value();
    value["se_cluster"][name] = weight ? to_value(weight->fitted.se_cluster) : Value();
    value["interval"][name] = weight ? to_value(weight->interval) : Value();
  }
  value["smallest_norm"] = social.named ? Value{{"selfishness", social.named->selfishness},
                                                {"helpfulness", social.named->helpfulness},
                                                {"competitiveness", social.named->competitiveness}}
                                        : Value();
  return value;
}

Value to_value(const Estimate& estimate) {
  return {{"estimate", to_value(estimate.value)},    {"interval", to_value(estimate.interval)},
          {"se", to_value(estimate.standard_error)}, {"rounds", estimate.rounds},
          {"clusters", estimate.clusters},           {"clustered_by", name_of(estimate.clustered_by)}};
}

Value to_value(const BySide<Estimate>& point) {
  return {{"proposer", to_value(point.proposer)}, {"responder", to_value(point.responder)}};
}

Value to_value(const BenefitShift& shift) {
  Value value = to_value(shift.by);
  value["distance"] = to_value(shift.distance);
  return value;
}

Value to_value(const BenefitPoints& points) {
  return {{"offered", to_value(points.offered)},
          {"accepted", to_value(points.accepted)},
          {"equilibrium", to_value(points.equilibrium)},
          {"offered_to_accepted", to_value(points.offered_to_accepted)},
          {"equilibrium_to_offered", to_value(points.equilibrium_to_offered)}};
}

Value to_value(const std::vector<Trend>& trends) {
  Value value = Value::object();
  for (const Trend& trend : trends) {
    Value periods = Value::array();
    for (const auto& [period, mean] : trend.periods) {
      periods.push_back({{"period", period},
                         {"estimate", to_value(mean.value)},
                         {"interval", to_value(mean.interval)},
                         {"rounds", mean.rounds}});
    }
    value[trend.measure->name] = {{"slope", to_value(trend.slope)}, {"periods", periods}};
  }
  return value;
}

Value to_value(const ResponseTimes& times) {
  const std::optional<Quartiles>& seconds = times.seconds;
  return {{"median", seconds ? Value(seconds->median) : Value()},
          {"quartiles", seconds ? Value::array({seconds->lower, seconds->upper}) : Value()},
          {"timed", times.timed},
          {"interrupted", times.interrupted},
          {"flagged", times.flagged},
          {"unrecorded", times.unrecorded}};
}

Value to_value(const ConditionResults& condition) {
  return {{"simulated", condition.simulated},
          {"participants", condition.participants},
          {"groups", condition.groups},
          {"rounds", condition.rounds},
          {"offers", condition.offers},
          {"no_offers", condition.no_offers},
          {"answered", condition.answered},
          {"accepted", condition.accepted},
          {"proposer_ahead", condition.ahead.proposer},
          {"responder_ahead", condition.ahead.responder},
          {"equilibrium_offers", condition.equilibrium.of_offers.count},
          {"offer_benefit", to_value(condition.offer_benefit)},
          {"accepted_benefit", to_value(condition.accepted_benefit)},
          {"equilibrium_benefit", to_value(condition.equilibrium_benefit)},
          {"equilibrium", to_value(condition.equilibrium)},
          {"strict_equilibrium", to_value(condition.strict_equilibrium)},
          {"left_out",
           {{"practice_rounds", condition.practice_rounds},
            {"withdrawn_rounds", condition.withdrawn_rounds},
            {"proposals", to_value(condition.lost.proposer)},
            {"responses", to_value(condition.lost.responder)}}},
          {"social", to_value(condition.social)},
          {"means", means_by_measure(condition.means, all_measures())},
          {"points", to_value(condition.points)},
          {"trends", to_value(condition.trends)},
          {"response_seconds",
           {{"proposer", to_value(condition.times.proposer)},
            {"responder", to_value(condition.times.responder)}}}};
}

Value to_value(const Equivalence& equivalence) {
  return {{"margin", equivalence.margin},
          {"p_value", to_value(equivalence.p_value)},
          {"interval_90", to_value(equivalence.interval)}};
}

Value to_value(const Comparison& comparison, const Contrast& contrast) {
  const TestResult& test = contrast.leading;
  return {{"measure", contrast.measure->name},
          {"conditions", Value::array({comparison.first, comparison.second})},
          {"simulated", comparison.simulated},
          {"within_subject",
           {{"participants", comparison.within.participants},
            {"groups_by_order", comparison.within.groups_by_order}}},
          {"difference", to_value(test.difference)},
          {"interval", to_value(test.interval)},
          {"effect_size", to_value(contrast.effect_size)},
          {"p_value", to_value(test.p_value)},
          {"test", name_of(test.kind)},
          {"exploratory", test.exploratory()},
          {"se", to_value(test.standard_error)},
          {"df", to_value(test.degrees_of_freedom)},
          {"smallest_p_groups", to_value(test.smallest_p)},
          {"games_taken_out", test.games_taken_out},
          {"why_not", test.why_not.empty() ? Value() : Value(test.why_not)},
          {"difference_rounds", to_value(contrast.difference_rounds)},
          {"p_value_rounds", to_value(contrast.p_value_rounds)},
          {"test_rounds", contrast.measure->is_binary() ? "chi-square" : "welch"},
          {"factors", value_or_null(comparison.factors)},
          {"primary", contrast.primary},
          {"p_value_holm", to_value(contrast.p_value_holm)},
          {"equivalence", contrast.equivalence ? to_value(*contrast.equivalence) : Value()}};
}

Value accepted_distance_value(const Comparison& comparison) {
  const TestResult& test = comparison.accepted_distance;
  return {{"conditions", Value::array({comparison.first, comparison.second})},
          {"difference", to_value(test.difference)},
          {"interval", to_value(test.interval)},
          {"p_value", to_value(test.p_value)},
          {"test", name_of(test.kind)},
          {"why_not", test.why_not.empty() ? Value() : Value(test.why_not)}};
}

Value factorial_value(const Factorial& factorial) {
  Value effects = Value::array();
  for (const FactorialMeasure& line : factorial.measures) {
    for (std::size_t i = 0; i < line.effects.size(); ++i) {
      const TestResult& test = line.effects[i];
      effects.push_back({{"measure", line.measure->name},
                         {"effect", factorial.effect_name(i)},
                         {"weights", Factorial::weights[i]},
                         {"estimate", to_value(test.difference)},
                         {"interval", to_value(test.interval)},
                         {"p_value", to_value(test.p_value)},
                         {"se", to_value(test.standard_error)},
                         {"df", to_value(test.degrees_of_freedom)},
                         {"why_not", test.why_not.empty() ? Value() : Value(test.why_not)}});
    }
  }
  return {{"factors", factorial.factors},
          {"conditions", factorial.conditions},
          {"simulated", factorial.simulated},
          {"exploratory", true},
          {"effects", effects}};
}

/// Of all games, or of those with one dependency.
Value findings_value(const std::vector<ConditionResults>& conditions,
                     const std::vector<Comparison>& comparisons) {
  Value value{
      {"conditions", Value::object()}, {"contrasts", Value::array()}, {"distance_contrasts", Value::array()}};
  for (const ConditionResults& condition : conditions)
    value["conditions"][condition.name] = to_value(condition);
  for (const bool primary : {true, false}) {
    for (const Comparison& comparison : comparisons) {
      for (const Contrast& contrast : comparison.contrasts) {
        if (contrast.primary == primary) value["contrasts"].push_back(to_value(comparison, contrast));
      }
    }
  }
  for (const Comparison& comparison : comparisons) {
    if (!comparison.negotiated) value["distance_contrasts"].push_back(accepted_distance_value(comparison));
  }
  return value;
}

}  // namespace

Value estimate_as_json(const Estimate& estimate) { return to_value(estimate); }

Value means_by_measure(const std::vector<Estimate>& means, std::span<const Measure> measures) {
  Value value = Value::object();
  for (std::size_t i = 0; i < means.size(); ++i) value[measures[i].name] = to_value(means[i]);
  return value;
}

Value contrast_as_json(const Comparison& comparison, const Contrast& contrast) {
  return to_value(comparison, contrast);
}

std::string format_results(const Results& results) {
  Value value{{"simulated", results.simulated},
              {"sessions", Value::array()},
              {"notes", results.notes},
              {"plan", plan_as_json(results.plan)},
              {"design", design_summary_as_json(results.design)}};
  for (const SourceSession& session : results.sessions) {
    value["sessions"].push_back({{"id", session.id},
                                 {"kind", name_of(session.kind)},
                                 {"study", session.study},
                                 {"study_hash", session.study_hash}});
  }
  value.update(findings_value(results.conditions, results.comparisons));
  for (const NegotiationSummary& summary : results.negotiated)
    value["conditions"][summary.name] = negotiations_as_json(summary);
  for (const TalkSummary& talk : results.talk) add_talk_json(value["conditions"][talk.name], talk);
  value["not_contrasted"] = Value::array();
  for (const auto& [first, second, factors] : results.not_contrasted)
    value["not_contrasted"].push_back({{"conditions", Value::array({first, second})}, {"factors", factors}});
  value["factorial"] = results.factorial ? factorial_value(*results.factorial) : Value();
  value["by_dependency"] = Value::object();
  for (const auto& [dependency, conditions, comparisons] : results.by_dependency)
    value["by_dependency"][name_of(dependency)] = findings_value(conditions, comparisons);
  value["exclusions"] = account_as_json(results.account);
  add_models_json(value, results.models);
  // Notes hold file names, which need not be UTF-8.
  return value.dump(2, ' ', false, Value::error_handler_t::replace) + '\n';
}

}  // namespace ctlab
