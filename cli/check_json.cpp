#include <nlohmann/json.hpp>

#include "cli/check_agents.hpp"
#include "cli/check_design.hpp"
#include "cli/check_domains.hpp"
#include "cli/check_listings.hpp"
#include "cli/check_pay.hpp"
#include "experiments/study/analysis_plan.hpp"
#include "experiments/study/study_assistance.hpp"
#include "experiments/study/study_listings.hpp"
#include "experiments/study/study_negotiation.hpp"
#include "game/payoffs.hpp"

namespace ctlab::cli {

namespace {

nlohmann::ordered_json analysis_as_json(const AnalysisPlan& plan) {
  using Json = nlohmann::ordered_json;
  Json value{{"primary", Json::array()}, {"equivalence", Json::array()}};
  for (const MeasureId measure : plan.primary) value["primary"].push_back(name_of(measure));
  for (const auto& [pair, measure, margin] : plan.equivalence)
    value["equivalence"].push_back({{"measure", name_of(measure)}, {"conditions", pair}, {"margin", margin}});
  return value;
}

nlohmann::ordered_json games_played_as_json(const Study& study, const GamesPlayed& played) {
  using Json = nlohmann::ordered_json;
  Json games{{"file", study.games_file.empty() ? Json() : Json(study.games_file)},
             {"order", name_of(study.game_order)},
             {"same_in_groups", study.same_games_in_groups},
             {"count", study.paid_games()},
             {"played", played.count},
             {"repeated", played.most_rounds > 1}};
  if (!study.domains.empty()) return games;
  games["equilibrium_mean"] = {{"proposer", played.equilibrium_mean.proposer},
                               {"responder", played.equilibrium_mean.responder}};
  for (std::size_t i = 0; i < played.dependencies.size(); ++i) {
    games["dependencies"][name_of(static_cast<Dependency>(i))] = played.dependencies.at(i);
  }
  return games;
}

nlohmann::ordered_json protocol_as_json(const Procedure& procedure) {
  using Json = nlohmann::ordered_json;
  return {{"kind", name_of(procedure.kind)},
          {"turns", procedure.turns},
          {"seconds", static_cast<double>(procedure.time_limit) / 1000},
          {"discount", procedure.discount ? Json(*procedure.discount) : Json()}};
}

nlohmann::ordered_json delegation_as_json(const Condition& condition) {
  if (!either_side(condition.delegate)) return nullptr;
  return {{"question_cost", condition.delegation.question_cost},
          {"most_questions", condition.delegation.most_questions},
          {"pause", static_cast<double>(condition.delegate_pause) / 1000}};
}

}  // namespace

nlohmann::ordered_json design_as_json(const Study& study, const Review& review) {
  using Json = nlohmann::ordered_json;
  Json conditions = Json::array();
  for (const Condition& condition : study.conditions) {
    const ConditionSize& size = review.design.conditions[conditions.size()];
    conditions.push_back({{"name", condition.name},
                          {"view", name_of(condition.view)},
                          {"seats", condition.seats},
                          {"simulated_seats", condition.simulated_seats},
                          {"agent_seats", condition.agent_seats},
                          {"agent_role", name_of(condition.agent_role)},
                          {"protocol", protocol_as_json(condition.procedure)},
                          {"preferences", condition.secret ? "private" : "open"},
                          {"adviser", adviser_in_words(condition.adviser)},
                          {"elicitation", adviser_in_words(condition.elicitation)},
                          {"delegate", adviser_in_words(condition.delegate)},
                          {"delegation", delegation_as_json(condition)},
                          {"affect",
                           {{"mood", condition.affect.mood},
                            {"signals", condition.affect.signals},
                            {"support", adviser_in_words(condition.affect.support)}}},
                          {"chat", chat_as_json(condition)},
                          {"human_likeness", condition.likeness},
                          {"groups", size.groups},
                          {"rounds", size.rounds}});
  }
  Json differences = Json::array();
  for (const auto& [setting, values] : review.differences) {
    Json& difference = differences.emplace_back(Json{{"setting", setting}});
    for (std::size_t i = 0; i < values.size(); ++i)
      difference["values"][study.conditions[i].name] = values[i];
  }
  return {{"name", study.name},
          {"hash", study.hash},
          {"seed", study.seed},
          {"participants", study.open_seats()},
          {"periods", study.periods},
          {"practice_periods", study.practice_periods},
          {"assignment",
           {{"design", name_of(study.assignment.design)},
            {"by", name_of(study.assignment.by)},
            {"zones", study.assignment.zones}}},
          {"attendance",
           {{"least", review.design.least_present},
            {"most", review.design.most_playing},
            {"small_groups", name_of(study.attendance.small_groups)}}},
          {"matching",
           {{"rule", name_of(study.matching.rule)},
            {"roles", name_of(study.matching.roles)},
            {"group_size", study.matching.group_size},
            {"byes", study.matching.byes},
            {"file", study.written ? Json(study.written->file) : Json()}}},
          {"games", games_played_as_json(study, review.games)},
          {"domains", is_haggling(study) ? Json::array() : domains_as_json(study)},
          {"listings", listings_as_json(study)},
          {"conditions", conditions},
          {"agents", agents_as_json(study)},
          {"guests", study.guests.most},
          {"deception", study.deception},
          {"differences", differences},
          {"analysis", analysis_as_json(analysis_plan_of(study))},
          {"pay", pay_estimate_as_json(study)},
          {"warnings", review.warnings}};
}

nlohmann::ordered_json turnout_as_json(const Turnout& turnout, const std::string& note) {
  return {{"present", turnout.present},
          {"playing", turnout.playing},
          {"extras", turnout.present - turnout.playing},
          {"groups", turnout.groups},
          {"periods", turnout.periods},
          {"byes", turnout.byes},
          {"strangers_meet_again", turnout.strangers_until.has_value()},
          {"note", note}};
}

}  // namespace ctlab::cli
