#include <fmt/format.h>

#include "analysis/report/cells.hpp"
#include "analysis/report/tables.hpp"

namespace ctlab {

namespace {

using Conditions = std::vector<ConditionResults>;

constexpr int weight_decimals = 4;

std::string mean_cell(const MeanBenefit& mean, Side side) {
  return cell::number(mean ? std::optional((*mean)[side]) : std::nullopt);
}

std::string describe_left_out(const ConditionResults& condition) {
  std::vector<std::string> parts;
  const auto add = [&](int count, const std::string& what) {
    if (count > 0) parts.push_back(fmt::format("{}: {}", what, count));
  };
  add(condition.practice_rounds, "practice rounds");
  add(condition.withdrawn_rounds, "rounds of somebody who withdrew consent");
  for (const Side side : both_sides) {
    const LostTurns& lost = condition.lost[side];
    add(lost.timeouts, name_of(side) + " timed out");
    add(lost.dropouts, name_of(side) + "'s turn lost as somebody left");
    add(lost.by_agents, name_of(side) + " was an agent or stand-in");
    add(lost.unrecorded, "no response recorded");
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

Table rounds_table(const Conditions& conditions) {
  Table table{"Rounds",
              {"Condition", "Participants", "Groups", "Rounds", "Offers", "No offer", "Proposals\nleft out",
               "Responses\nleft out"}};
  for (const ConditionResults& condition : conditions) {
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const int count :
         {condition.participants, condition.groups, condition.rounds, condition.offers, condition.no_offers,
          condition.lost.proposer.total(), condition.lost.responder.total()}) {
      row.push_back(std::to_string(count));
    }
    if (const std::string left_out = describe_left_out(condition); !left_out.empty()) {
      table.notes.push_back(fmt::format("Left out of {}: {}.", condition.name, left_out));
    }
  }
  table.notes.emplace_back(
      "An offer is an exchange of at least one chip that a participant chose. A benefit is a score less the "
      "no-deal score, in points.");
  return table;
}

Table offers_table(const Conditions& conditions) {
  Table table{"Table 1. Mean benefit of offers",
              {"Condition", "Offers", "To proposer", "To responder", "Accepted, of\nthose answered"}};
  for (const ConditionResults& condition : conditions) {
    table.rows.push_back({condition.name, std::to_string(condition.offers),
                          mean_cell(condition.offer_benefit, Side::proposer),
                          mean_cell(condition.offer_benefit, Side::responder),
                          cell::share(condition.accepted, condition.answered)});
    if (condition.offers == 0) table.notes.push_back(condition.name + " has no offers to average.");
  }
  return table;
}

Table ahead_table(const Conditions& conditions) {
  Table table{"Table 2. Who benefits more from an offer",
              {"Condition", "Proposer ahead", "Responder ahead", "Equal"}};
  for (const ConditionResults& condition : conditions) {
    const auto [proposer, responder] = condition.ahead;
    table.rows.push_back({condition.name, cell::share(proposer, condition.offers),
                          cell::share(responder, condition.offers),
                          cell::share(condition.offers - proposer - responder, condition.offers)});
  }
  return table;
}

Table accepted_table(const Conditions& conditions) {
  Table table{"Table 3. Mean benefit of accepted offers",
              {"Condition", "Accepted", "To proposer", "To responder", "Total"}};
  for (const ConditionResults& condition : conditions) {
    const MeanBenefit& mean = condition.accepted_benefit;
    table.rows.push_back(
        {condition.name, std::to_string(condition.accepted), mean_cell(mean, Side::proposer),
         mean_cell(mean, Side::responder),
         cell::number(mean ? std::optional(mean->proposer + mean->responder) : std::nullopt)});
    if (!mean) table.notes.push_back(condition.name + " has no accepted offers to average.");
  }
  return table;
}

Table equilibrium_table(const Conditions& conditions) {
  Table table{
      "Table 4. Equilibrium offers",
      {"Condition", "Responder\nmust get", "Of offers", "Chance", "Of rounds", "Chance"},
      {},
      {"An equilibrium offer gives the proposer the most among the exchanges that give the responder a "
       "benefit of 0 or more (the paper's rule), or of more than 0. Rounds include those with no offer, "
       "which can be the equilibrium. Chance is a proposer who picks any exchange at random."}};
  for (const bool strict : {false, true}) {
    for (const ConditionResults& condition : conditions) {
      const auto& [offers, rounds] = strict ? condition.strict_equilibrium : condition.equilibrium;
      table.rows.push_back({condition.name, strict ? "more than 0" : "0 or more",
                            cell::share(offers.count, offers.of), cell::percent(offers.expected, offers.of),
                            cell::share(rounds.count, rounds.of), cell::percent(rounds.expected, rounds.of)});
    }
  }
  std::vector<std::string> means;
  for (const ConditionResults& condition : conditions) {
    if (!condition.equilibrium_benefit) continue;
    means.push_back(fmt::format("{} / {} in {}", mean_cell(condition.equilibrium_benefit, Side::proposer),
                                mean_cell(condition.equilibrium_benefit, Side::responder), condition.name));
  }
  if (!means.empty()) {
    table.notes.push_back(fmt::format(
        "Where offers were made, equilibrium offers would have given proposer / responder a mean of {}.",
        fmt::join(means, " and ")));
  }
  return table;
}

Table social_table(const Conditions& conditions) {
  Table table{
      "Social utility of proposers, per point of benefit",
      {"Condition", "Own", "95% interval", "Other", "95% interval", "Log-\nlikelihood", "Chance"},
      {},
      {"Utility is own * the proposer's benefit + other * the responder's: a conditional logit over all of a "
       "round's exchanges, by maximum likelihood. Intervals are clustered by proposer."}};
  for (const ConditionResults& condition : conditions) {
    const SocialResults& social = condition.social;
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const auto& weight : {social.own, social.other}) {
      row.push_back(
          cell::number(weight ? std::optional(weight->fitted.estimate) : std::nullopt, weight_decimals));
      row.push_back(cell::interval(weight ? weight->interval : std::nullopt, weight_decimals));
    }
    row.push_back(cell::number(social.fit.loglik));
    row.push_back(cell::number(social.fit.loglik_chance));
    if (!social.own) {
      table.notes.push_back(fmt::format("The weights cannot be estimated in {}: {}.", condition.name,
                                        fmt::join(social.fit.warnings, "; ")));
    } else if (!social.own->interval) {
      table.notes.push_back(fmt::format("{} has one proposer, and an interval needs two.", condition.name));
    }
  }
  return table;
}

Table named_weights_table(const Conditions& conditions) {
  Table table{"The paper's three weights, as the smallest-norm solution",
              {"Condition", "Selfishness", "Helpfulness", "Competitiveness"},
              {},
              {"No data can identify these three: they determine only own = selfishness + helpfulness + "
               "competitiveness and other = helpfulness - competitiveness. Compare studies on those two."}};
  for (const ConditionResults& condition : conditions) {
    const auto& named = condition.social.named;
    auto& row = table.rows.emplace_back(1, condition.name);
    for (const auto weight :
         {&NamedWeights::selfishness, &NamedWeights::helpfulness, &NamedWeights::competitiveness}) {
      row.push_back(cell::number(named ? std::optional((*named).*weight) : std::nullopt, weight_decimals));
    }
  }
  return table;
}

}  // namespace

std::vector<Table> condition_tables(const Conditions& conditions) {
  return {rounds_table(conditions),       offers_table(conditions),      ahead_table(conditions),
          accepted_table(conditions),     equilibrium_table(conditions), social_table(conditions),
          named_weights_table(conditions)};
}

}  // namespace ctlab
