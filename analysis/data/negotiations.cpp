#include "analysis/data/negotiations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/data/asides.hpp"
#include "analysis/data/domain_lines.hpp"
#include "experiments/domains/domain_entries.hpp"
#include "formats/files/game_file.hpp"
#include "game/claims.hpp"
#include "game/domain_scenario.hpp"
#include "game/error.hpp"
#include "game/price_scenario.hpp"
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

void classify_offers(std::vector<NegotiationAct>& acts) {
  BySide<std::optional<BySide<double>>> before;
  for (NegotiationAct& act : acts) {
    if (!act.offer) continue;
    const BySide<double> now = act.offer->utilities;
    if (const auto earlier = std::exchange(before[act.by], now))
      act.move =
          classify_move(now[act.by] - (*earlier)[act.by], now[other(act.by)] - (*earlier)[other(act.by)]);
  }
}

void judge_claims(std::vector<NegotiationAct>& acts, const Scenario& scenario) {
  View view{.secret = true};
  for (NegotiationAct& act : acts) {
    if (act.kind == ActKind::inform || act.kind == ActKind::attack) {
      view.side = act.by;
      scenario.show_task(view);
    }
    if (act.kind == ActKind::inform) {
      if (std::ranges::count(possible_claims(view), act.claim) == 0)
        throw InputError("a claim is about something that its scenario does not have");
      act.claim_words = describe_claim(view, act.claim);
      act.claim_true = is_true(view, act.claim);
    } else if (act.kind == ActKind::attack) {
      const Claim* claim = latest_claim(view.history);
      if (claim == nullptr) throw InputError("an attack follows no claim");
      if (act.alternative)
        act.meets_claim = meets(view, other(act.by), *claim, scenario.terms(act.alternative->outcome));
    }
    view.history.push_back(
        {act.by, {act.kind, act.offer ? scenario.terms(act.offer->outcome) : Terms(), act.claim}});
  }
}

bool concedes_deal(const std::vector<NegotiationAct>& acts, int place) {
  return acts[place].kind == ActKind::concede && place > 0 && acts[place - 1].alternative;
}

NegotiatedScenario negotiated_listing(const NamedScenario& named, const Listing& listing) {
  return {.id = named.id,
          .title = listing.title,
          .roles = {"buyer", "seller"},
          .scenario = named.scenario,
          .content =
              fmt::format("{}{} {} {}\n{}\n{}\n{}", listing.currency, listing.price, listing.target.value(),
                          listing.points, listing.title, listing.description, listing.note),
          .best = {listing.points, listing.points},
          .listing = &listing};
}

}  // namespace

BySide<double> NegotiatedScenario::utilities(BySide<Score> scores) const {
  for (const Side side : both_sides) {
    const Score range = best[side] - worst[side];
    scores[side] = range > 0 ? (scores[side] - worst[side]) / range : 1;
  }
  return scores;
}

int Negotiation::turns_in(int steps) const {
  return static_cast<int>(std::count_if(acts.begin(), acts.begin() + steps, [](const NegotiationAct& act) {
    return act.kind != ActKind::attack && act.kind != ActKind::insist;
  }));
}

std::optional<ValuedOutcome> Negotiation::agreed_terms() const {
  if (acts.empty()) return std::nullopt;
  if (concedes_deal(acts, steps() - 1)) return acts[steps() - 2].alternative;
  if (acts.back().kind != ActKind::accept) return std::nullopt;
  const auto standing = std::ranges::find(acts.rbegin(), acts.rend(), ActKind::offer, &NegotiationAct::kind);
  return standing == acts.rend() ? std::nullopt : standing->offer;
}

NegotiatedScenario negotiated_game(const Game& game) {
  NegotiatedScenario made{.id = game.id, .scenario = std::make_shared<TrailsScenario>(game), .game = game};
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
  if (const auto* priced = dynamic_cast<const PriceScenario*>(domain.scenario.get()))
    return negotiated_listing(domain, priced->listing());
  const DomainCase& facts = case_of(domain);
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

Sale sale_at(const NegotiatedScenario& scenario, Outcome outcome) {
  const double price = std::get<Price>(scenario.scenario->terms(outcome)).amount;
  // Adding zero turns -0.0 into 0.0.
  const auto utility = [&](Side side) { return scenario.listing->utility(side, price) + 0.0; };
  return {price, {utility(Side::proposer), utility(Side::responder)}};
}

void appraise(Negotiation& negotiation, const NegotiatedScenario& scenario) {
  classify_offers(negotiation.acts);
  if (negotiation.with_reasons) judge_claims(negotiation.acts, *scenario.scenario);
  appraise_asides(negotiation.asides, scenario);
  negotiation.deal.reset();
  if (negotiation.agreed())
    negotiation.deal =
        negotiation.closing == wire::Closing::taken ? negotiation.closing_offer : negotiation.agreed_terms();
  negotiation.no_deal = scenario.scenario->no_deal();
  negotiation.undiscounted = negotiation.deal ? negotiation.deal->scores : negotiation.no_deal;
  negotiation.utilities = scenario.utilities(negotiation.undiscounted);
  negotiation.discounted_utilities = scenario.utilities(negotiation.scores);
  negotiation.haggling = scenario.listing != nullptr;
  negotiation.sale.reset();
  if (negotiation.haggling) {
    if (negotiation.deal) negotiation.sale = sale_at(scenario, negotiation.deal->outcome);
    return;
  }
  negotiation.frontier_distance = scenario.frontier.distance(negotiation.utilities);
  negotiation.nash_distance = distance_to_nash(scenario, negotiation.utilities);
}

}  // namespace ctlab
