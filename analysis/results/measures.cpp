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

constexpr std::string_view key_of(MeasureId id) { return names(id).at(static_cast<std::size_t>(id)); }

constexpr std::array<Measure, static_cast<std::size_t>(MeasureId::agreement)> measure_table{{
    {key_of(MeasureId::offer_proposer), "Offered to proposer", &Play::offered, to_proposer},
    {key_of(MeasureId::offer_responder), "Offered to responder", &Play::offered, to_responder},
    {key_of(MeasureId::offer_difference), "Proposer's lead", &Play::offered, proposer_lead},
    {key_of(MeasureId::accepted), "Accepted, %", &Play::answered, if_accepted, share_of_rounds,
     Side::responder},
    {key_of(MeasureId::proposer_ahead), "Proposer ahead, %", &Play::offered, if_proposer_ahead,
     share_of_rounds},
    {key_of(MeasureId::responder_ahead), "Responder ahead, %", &Play::offered, if_responder_ahead,
     share_of_rounds},
    {key_of(MeasureId::accepted_proposer), "Accepted, to proposer", &Play::accepted, to_proposer},
    {key_of(MeasureId::accepted_responder), "Accepted, to responder", &Play::accepted, to_responder},
    {key_of(MeasureId::accepted_total), "Accepted, total", &Play::accepted, to_both},
    {key_of(MeasureId::equilibrium_offers), "Equilibrium offers, %", &Play::offered, if_equilibrium,
     share_of_rounds},
    {key_of(MeasureId::gap_proposer), "Over equilibrium, proposer", &Play::offered, gap_to<Side::proposer>},
    {key_of(MeasureId::gap_responder), "Over equilibrium, responder", &Play::offered,
     gap_to<Side::responder>},
    {key_of(MeasureId::gap_distance), "Distance from equilibrium", &Play::offered, gap_length},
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
