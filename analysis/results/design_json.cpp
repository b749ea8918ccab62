#include "analysis/results/design_json.hpp"

namespace ctlab {

namespace {

using json::Value;

Value pay_terms_as_json(const PayTerms& pay) {
  return {{"currency", pay.currency},
          {"show_up_fee", pay.show_up_fee},
          {"starting_points", pay.starting_points},
          {"per_point", pay.per_point},
          {"drawn_periods", pay.drawn_periods}};
}

void add_negotiation_terms(Value& entry, const ConditionDesign& condition) {
  const Procedure& procedure = condition.procedure;
  entry["protocol"] = {{"kind", name_of(procedure.kind)},
                       {"turns", procedure.turns},
                       {"seconds", procedure.time_limit / 1000.0},
                       {"discount", value_or_null(procedure.discount)}};
  if (procedure.kind == ProtocolKind::reasons) entry["protocol"]["truthful"] = procedure.truthful;
  entry["preferences"] = condition.secret ? "private" : "open";
  const auto sides = [](BySide<bool> has) {
    return Value{{"proposer", has.proposer}, {"responder", has.responder}};
  };
  entry["adviser"] = sides(condition.adviser);
  entry["elicitation"] = sides(condition.elicitation);
  entry["delegate"] = sides(condition.delegate);
  if (condition.delegate != BySide<bool>{})
    entry["delegation"] = {{"question_cost", condition.question_cost},
                           {"most_questions", condition.most_questions}};
  entry["affect"] = {
      {"mood", condition.mood}, {"signals", condition.signals}, {"support", sides(condition.support)}};
}

Value study_design_as_json(const StudyDesign& study) {
  Value value{{"periods", study.periods},
              {"practice_periods", study.practice_periods},
              {"subjects", name_of(study.subjects)},
              {"assigned_by", name_of(study.assigned_by)},
              {"matching", name_of(study.matching)},
              {"roles", name_of(study.roles)},
              {"group_size", study.group_size},
              {"written_schedule", study.written_schedule},
              {"generated_games", study.generated_games},
              {"dropouts", name_of(study.dropouts)},
              {"deception", study.deception},
              {"payment", study.payment ? pay_terms_as_json(*study.payment) : Value()},
              {"conditions", Value::object()}};
  for (std::size_t i = 0; i < study.conditions.size(); ++i) {
    const ConditionDesign& condition = study.conditions[i];
    Value entry{{"view", name_of(condition.view)},
                {"seats", condition.seats},
                {"simulated_seats", condition.simulated_seats},
                {"time", {{"propose", condition.seconds.proposer}, {"respond", condition.seconds.responder}}},
                {"feedback",
                 {{"fate", condition.feedback.fate},
                  {"own_score", condition.feedback.own_score},
                  {"other_score", condition.feedback.other_score}}},
                {"differences", Value::object()}};
    if (!condition.procedure.one_shot()) add_negotiation_terms(entry, condition);
    if (const auto& chat = condition.chat)
      entry["chat"] = {{"length", chat->length}, {"per_minute", chat->per_minute}};
    if (condition.likeness) entry["human_likeness"] = true;
    for (const auto& [setting, values] : study.differences) entry["differences"][setting] = values[i];
    value["conditions"][condition.name] = entry;
  }
  return value;
}

Value games_played_as_json(const DesignSummary& design) {
  const std::optional<Rules>& rules = design.common.rules;
  Value value{{"count", design.games},
              {"in_all_conditions", design.games_in_all_conditions},
              {"rows", value_or_null(design.common.rows)},
              {"columns", value_or_null(design.common.columns)},
              {"chips", value_or_null(design.common.chips)},
              {"rules", rules ? Value{{"goal", rules->scoring.goal},
                                      {"chip", rules->scoring.chip},
                                      {"distance", rules->scoring.distance},
                                      {"movement", name_of(rules->movement)}}
                              : Value()}};
  for (std::size_t i = 0; i < design.games_by_dependency.size(); ++i)
    value["dependencies"][name_of(static_cast<Dependency>(i))] = design.games_by_dependency.at(i);
  return value;
}

Value excluded_round_as_json(const RoundEntry& entry, Exclusion reason) {
  return {{"session", entry.session},
          {"number", entry.number},
          {"negotiation", entry.negotiation.empty() ? Value() : Value(entry.negotiation)},
          {"group", entry.group},
          {"period", value_or_null(entry.period)},
          {"game", entry.game},
          {"condition", entry.condition},
          {"proposer", entry.people.proposer},
          {"responder", entry.people.responder},
          {"reason", name_of(reason)},
          {"partly", entry.partly}};
}

}  // namespace

Value plan_as_json(const FollowedPlan& plan) {
  Value value{{"source", name_of(plan.source)},
              {"primary", Value::array()},
              {"equivalence", Value::array()},
              {"family", plan.family}};
  for (const MeasureId measure : plan.primary) value["primary"].push_back(name_of(measure));
  for (const EquivalenceClaim& claim : plan.equivalence) {
    value["equivalence"].push_back(
        {{"measure", name_of(claim.measure)}, {"conditions", claim.conditions}, {"margin", claim.margin}});
  }
  return value;
}

Value design_summary_as_json(const DesignSummary& design) {
  const PublishedMatch& published = design.published;
  return {{"study", design.study ? study_design_as_json(*design.study) : Value()},
          {"sessions", design.sessions},
          {"participants", design.participants},
          {"groups", design.groups},
          {"rounds", design.rounds},
          {"negotiations", design.negotiations},
          {"scenarios", design.scenarios},
          {"periods", design.periods},
          {"within_subjects", design.within_subjects},
          {"partners_repeat", design.partners_repeat},
          {"games", games_played_as_json(design)},
          {"published",
           {{"matches", published.matches},
            {"task", published.task.empty() ? Value() : Value(published.task)},
            {"table", published.table.empty() ? Value() : Value(published.table)},
            {"departures", published.departures}}}};
}

Value account_as_json(const RoundAccount& account) {
  Value value{{"input", account.rounds.size()}, {"analysed", account.analysed}, {"partly", account.partly},
              {"excluded", account.excluded},   {"reasons", Value::object()},   {"rounds", Value::array()}};
  for (const auto& [reason, count] : account.reasons)
    value["reasons"][name_of(reason)] = {{"wholly", count.wholly}, {"partly", count.partly}};
  for (const RoundEntry& entry : account.rounds) {
    if (entry.excluded) value["rounds"].push_back(excluded_round_as_json(entry, *entry.excluded));
  }
  return value;
}

}  // namespace ctlab
