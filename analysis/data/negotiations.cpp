#include "analysis/data/negotiations.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/data/asides.hpp"
#include "analysis/data/domain_lines.hpp"
#include "formats/files/game_file.hpp"
#include "game/domain_scenario.hpp"
#include "game/trails_scenario.hpp"

namespace ctlab {

namespace {

/// Products of gains that differ by less are a tie.
constexpr double nash_tie = 1e-9;

void chart_outcomes(NegotiatedScenario& made) {
  const Scenario& scenario = *made.scenario;
  made.no_deal = made.utilities(scenario.no_deal());
  made.frontier.add(made.no_deal);
  std::vector<std::pair<double, double>> points;
  points.reserve(scenario.outcome_count());
  for (Outcome outcome = 0; outcome < scenario.outcome_count(); ++outcome) {
    const BySide<double> point = made.utilities(scenario.scores(outcome));
    made.frontier.add(point);
    points.emplace_back(point.proposer, point.responder);
  }
  made.nash = made.frontier.nash(made.no_deal).value_or(made.no_deal);
  made.kalai = made.frontier.kalai(made.no_deal).value_or(made.no_deal);

  std::ranges::sort(points);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  made.sample.resize(std::min<std::size_t>(points.size(), NegotiatedScenario::max_sample));
  for (std::size_t i = 0; i < made.sample.size(); ++i) {
    const auto [proposer, responder] = points[i * points.size() / made.sample.size()];
    made.sample[i] = {proposer, responder};
  }
}

/// A symmetric problem can have several Nash points, and the nearest counts.
double distance_to_nash(const NegotiatedScenario& scenario, BySide<double> from) {
  const auto product = [&](BySide<double> point) {
    return std::max(point.proposer - scenario.no_deal.proposer, 0.0) *
           std::max(point.responder - scenario.no_deal.responder, 0.0);
  };
  Frontier tied;
  tied.add(scenario.nash);
  const double most = product(scenario.nash);
  for (const BySide<double>& point : scenario.frontier.points()) {
    if (most > nash_tie && product(point) >= most - nash_tie) tied.add(point);
  }
  return tied.distance(from);
}

/// Returns the last offer, if there was one.
std::optional<ValuedOutcome> classify_offers(std::vector<NegotiationAct>& acts) {
  BySide<std::optional<BySide<double>>> before;
  std::optional<ValuedOutcome> last;
  for (NegotiationAct& act : acts) {
    if (!act.offer) continue;
    const BySide<double> now = act.offer->utilities;
    if (const auto earlier = std::exchange(before[act.by], now))
      act.move =
          classify_move(now[act.by] - (*earlier)[act.by], now[other(act.by)] - (*earlier)[other(act.by)]);
    last = act.offer;
  }
  return last;
}

}  // namespace

BySide<double> NegotiatedScenario::utilities(BySide<Score> scores) const {
  for (const Side side : both_sides) {
    const Score range = best[side] - worst[side];
    scores[side] = range > 0 ? (scores[side] - worst[side]) / range : 1;
  }
  return scores;
}

NegotiatedScenario negotiated_game(const Game& game) {
  NegotiatedScenario made{.id = game.id, .scenario = std::make_shared<TrailsScenario>(game)};
  for (const Color color : game.colors()) made.topics.emplace_back(1, letter_of(color));
  Game nameless = game;
  nameless.id.clear();
  made.content = format_game(nameless);
  made.worst = made.best = made.scenario->no_deal();
  for (Outcome outcome = 0; outcome < made.scenario->outcome_count(); ++outcome) {
    const BySide<Score> scores = made.scenario->scores(outcome);
    for (const Side side : both_sides) {
      made.worst[side] = std::min(made.worst[side], scores[side]);
      made.best[side] = std::max(made.best[side], scores[side]);
    }
  }
  chart_outcomes(made);
  return made;
}

NegotiatedScenario negotiated_domain(const NamedScenario& domain) {
  const DomainCase& facts = facts_of(domain);
  NegotiatedScenario made{.id = domain.id,
                          .title = facts.title,
                          .roles = facts.roles,
                          .scenario = domain.scenario,
                          .content = format_domain_lines({{"", domain.scenario}}),
                          .best = {facts.points, facts.points}};
  made.topics.reserve(facts.domain.issues().size());
  for (const Issue& issue : facts.domain.issues()) made.topics.push_back(issue.name);
  chart_outcomes(made);
  return made;
}

ValuedOutcome valued_outcome(const NegotiatedScenario& scenario, Outcome outcome) {
  const BySide<Score> scores = scenario.scenario->scores(outcome);
  return {outcome, scenario.scenario->describe(outcome), scores, scenario.utilities(scores)};
}

void appraise(Negotiation& negotiation, const NegotiatedScenario& scenario) {
  const std::optional<ValuedOutcome> last_offer = classify_offers(negotiation.acts);
  appraise_asides(negotiation.asides, scenario);
  negotiation.deal.reset();
  if (negotiation.agreed())
    negotiation.deal = negotiation.closing == wire::Closing::taken ? negotiation.closing_offer : last_offer;
  negotiation.no_deal = scenario.scenario->no_deal();
  negotiation.undiscounted = negotiation.deal ? negotiation.deal->scores : negotiation.no_deal;
  negotiation.utilities = scenario.utilities(negotiation.undiscounted);
  negotiation.discounted_utilities = scenario.utilities(negotiation.scores);
  negotiation.frontier_distance = scenario.frontier.distance(negotiation.utilities);
  negotiation.nash_distance = distance_to_nash(scenario, negotiation.utilities);
}

}  // namespace ctlab
