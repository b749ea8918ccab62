#include "analysis/results/measures.hpp"

#include <cmath>

#include "analysis/negotiation/measures.hpp"

namespace ctlab {

namespace {

double to_proposer(const Play& play) { return play.benefit().proposer; }
double to_responder(const Play& play) { return play.benefit().responder; }
double proposer_lead(const Play& play) { return to_proposer(play) - to_responder(play); }
double to_both(const Play& play) { return to_proposer(play) + to_responder(play); }
double if_accepted(const Play& play) { return play.accepted() ? 1 : 0; }
double if_proposer_ahead(const Play& play) { return proposer_lead(play) > 0 ? 1 : 0; }
double if_responder_ahead(const Play& play) { return proposer_lead(play) < 0 ? 1 : 0; }
double if_equilibrium(const Play& play) { return play.payoffs->is_equilibrium(play.round->exchange) ? 1 : 0; }

template <Side side>
double gap_to(const Play& play) {
  return play.benefit()[side] - play.payoffs->benefit(play.payoffs->equilibrium)[side];
}
double gap_length(const Play& play) {
  return std::hypot(gap_to<Side::proposer>(play), gap_to<Side::responder>(play));
}

constexpr bool share_of_rounds = true;

constexpr Measure one_shot_line(MeasureId id, std::string_view label, std::string_view in_words,
                                bool (Play::*included)() const, double (*value)(const Play& play),
                                bool share = false, Side decider = Side::proposer) {
  return {.id = id,
          .name = names(id).at(static_cast<std::size_t>(id)),
          .label = label,
          .in_words = in_words,
          .included = included,
          .value = value,
          .is_share = share,
          .decider = decider};
}

constexpr std::array<Measure, static_cast<std::size_t>(MeasureId::agreement)> measure_table{{
    one_shot_line(MeasureId::offer_proposer, "Offered to proposer",
                  "the benefit that proposers asked for themselves", &Play::offered, to_proposer),
    one_shot_line(MeasureId::offer_responder, "Offered to responder", "the benefit offered to responders",
                  &Play::offered, to_responder),
    one_shot_line(MeasureId::offer_difference, "Proposer's lead",
                  "the proposer's lead over the responder in offers", &Play::offered, proposer_lead),
    one_shot_line(MeasureId::accepted, "Accepted, %", "the share of offers accepted", &Play::answered,
                  if_accepted, share_of_rounds, Side::responder),
    one_shot_line(MeasureId::proposer_ahead, "Proposer ahead, %",
                  "the share of offers that favoured the proposer", &Play::offered, if_proposer_ahead,
                  share_of_rounds),
    one_shot_line(MeasureId::responder_ahead, "Responder ahead, %",
                  "the share of offers that favoured the responder", &Play::offered, if_responder_ahead,
                  share_of_rounds),
    one_shot_line(MeasureId::accepted_proposer, "Accepted, to proposer",
                  "the proposer's benefit from accepted offers", &Play::accepted, to_proposer),
    one_shot_line(MeasureId::accepted_responder, "Accepted, to responder",
                  "the responder's benefit from accepted offers", &Play::accepted, to_responder),
    one_shot_line(MeasureId::accepted_total, "Accepted, total", "the total benefit from accepted offers",
                  &Play::accepted, to_both),
    one_shot_line(MeasureId::equilibrium_offers, "Equilibrium offers, %", "the share of equilibrium offers",
                  &Play::offered, if_equilibrium, share_of_rounds),
    one_shot_line(MeasureId::gap_proposer, "Over equilibrium, proposer",
                  "the proposer's offered benefit beyond the equilibrium's", &Play::offered,
                  gap_to<Side::proposer>),
    one_shot_line(MeasureId::gap_responder, "Over equilibrium, responder",
                  "the responder's offered benefit beyond the equilibrium's", &Play::offered,
                  gap_to<Side::responder>),
    one_shot_line(MeasureId::gap_distance, "Distance from equilibrium",
                  "the distance of offers from the equilibrium", &Play::offered, gap_length),
}};

}  // namespace

std::span<const Measure> all_measures() { return measure_table; }

const Measure& measure_of(MeasureId id) {
  const auto place = static_cast<std::size_t>(id);
  return of_negotiations(id) ? negotiation_measures()[place - measure_table.size()] : measure_table.at(place);
}

Observation observation_of(const Play& play, double value, Side decider) {
  return {value,      play.people[decider], play.round->game,
          play.group, play.round->session,  decider == Side::responder ? play.people.proposer : -1};
}

Sample sample_of(const Arm& arm, const Measure& measure) {
  if (measure.value == nullptr) return negotiation_sample(arm, measure);
  Sample sample;
  for (const Play& play : arm.plays) {
    if ((play.*measure.included)())
      sample.push_back(observation_of(play, measure.value(play), measure.decider));
  }
  return sample;
}

}  // namespace ctlab
