#include "analysis/results/condition_results.hpp"

#include <algorithm>
#include <set>

namespace ctlab {

namespace {

template <class Benefit>
MeanBenefit mean_benefit(const Arm& arm, bool (Play::*included)() const, Benefit benefit) {
  BySide<double> sum;
  int count = 0;
  for (const Play& play : arm.plays) {
    if (!(play.*included)()) continue;
    for (const Side side : both_sides) sum[side] += benefit(play)[side];
    ++count;
  }
  if (count == 0) return std::nullopt;
  return BySide<double>{sum.proposer / count, sum.responder / count};
}

template <class IsEquilibrium>
void count_equilibrium(EquilibriumShares& shares, const Play& play, IsEquilibrium is_equilibrium) {
  const ExchangeSpace& exchanges = play.payoffs->exchanges;
  int equilibria = 0;
  for (int exchange = 0; exchange < exchanges.size(); ++exchange)
    equilibria += is_equilibrium(exchange) ? 1 : 0;
  const auto add = [&](Share& share, int hits, int choices) {
    share.count += is_equilibrium(play.round->exchange) ? 1 : 0;
    share.of += 1;
    share.expected += static_cast<double>(hits) / choices;
  };
  add(shares.of_rounds, equilibria, exchanges.size());
  if (!play.offered()) return;
  add(shares.of_offers, equilibria - (is_equilibrium(exchanges.empty_index()) ? 1 : 0), exchanges.size() - 1);
}

void count_equilibria(ConditionResults& results, const Play& play) {
  const Payoffs& payoffs = *play.payoffs;
  count_equilibrium(results.equilibrium, play,
                    [&](int exchange) { return payoffs.is_equilibrium(exchange); });

  const int empty = payoffs.exchanges.empty_index();
  const auto attainable = [&](int exchange) {
    return payoffs.benefit(exchange).responder > 0 || exchange == empty;
  };
  Points best = 0;
  for (int exchange = 0; exchange < payoffs.exchanges.size(); ++exchange) {
    if (attainable(exchange)) best = std::max(best, payoffs.benefit(exchange).proposer);
  }
  count_equilibrium(results.strict_equilibrium, play, [&](int exchange) {
    return attainable(exchange) && payoffs.benefit(exchange).proposer == best;
  });
}

void count_proposal(ConditionResults& results, const Play& play) {
  LostTurns& lost = results.lost.proposer;
  if (play.offered()) {
    ++results.offers;
    const BySide<Points> benefit = play.benefit();
    for (const Side side : both_sides) results.ahead[side] += benefit[side] > benefit[other(side)] ? 1 : 0;
  } else if (play.decided()) {
    ++results.no_offers;
  } else if (!play.participant.proposer) {
    ++lost.by_agents;
  } else {
    ++(play.round->offer == Offer::timeout ? lost.timeouts : lost.dropouts);
  }
}

void count_response(ConditionResults& results, const Play& play) {
  LostTurns& lost = results.lost.responder;
  if (play.answered()) {
    ++results.answered;
    results.accepted += play.accepted() ? 1 : 0;
  } else if (!play.participant.responder) {
    ++lost.by_agents;
  } else if (!play.round->response) {
    ++lost.unrecorded;
  } else {
    ++(play.round->response == Response::timeout ? lost.timeouts : lost.dropouts);
  }
}

SocialResults fit_social(const Arm& arm) {
  Choices choices = social_choices();
  for (const Play& play : arm.plays) {
    if (play.decided()) add_social_choice(choices, play.people.proposer, *play.payoffs, play.round->exchange);
  }
  SocialResults social{fit_logit(choices)};
  const auto& coefficients = social.fit.coefficients;
  // With one weight left out, the other would stand for a mix of both.
  if (!coefficients[0] || !coefficients[1]) return social;
  const auto weight = [&](const Coefficient& fitted) {
    if (!fitted.se_cluster) return SocialWeight{fitted};
    return SocialWeight{fitted, t_interval(fitted.estimate, *fitted.se_cluster, social.fit.subjects - 1)};
  };
  social.own = weight(*coefficients[0]);
  social.other = weight(*coefficients[1]);
  social.named = smallest_named_weights(coefficients[0]->estimate, coefficients[1]->estimate);
  return social;
}

}  // namespace

ConditionResults summarise(const Arm& arm) {
  ConditionResults results{.name = arm.name,
                           .simulated = arm.simulated,
                           .practice_rounds = arm.practice_rounds,
                           .withdrawn_rounds = arm.withdrawn_rounds,
                           .rounds = static_cast<int>(arm.plays.size())};
  std::set<int> participants;
  std::set<int> groups;
  for (const Play& play : arm.plays) {
    for (const Side side : both_sides) {
      if (play.participant[side]) participants.insert(play.people[side]);
    }
    groups.insert(play.group);
    count_proposal(results, play);
    if (play.round->offer == Offer::made) count_response(results, play);
    if (play.decided()) count_equilibria(results, play);
  }
  results.participants = static_cast<int>(participants.size());
  results.groups = static_cast<int>(groups.size());

  const auto offered = [](const Play& play) { return play.benefit(); };
  results.offer_benefit = mean_benefit(arm, &Play::offered, offered);
  results.accepted_benefit = mean_benefit(arm, &Play::accepted, offered);
  results.equilibrium_benefit = mean_benefit(
      arm, &Play::offered, [](const Play& play) { return play.payoffs->benefit(play.payoffs->equilibrium); });
  results.social = fit_social(arm);

  for (const Measure& measure : all_measures())
    results.means.push_back(clustered_mean(sample_of(arm, measure)));
  results.points = benefit_points(arm);
  results.trends = trends_of(arm);
  for (const Side side : both_sides) results.times[side] = response_times_of(arm, side);
  return results;
}

}  // namespace ctlab
