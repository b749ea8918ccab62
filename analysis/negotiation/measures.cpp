#include "analysis/negotiation/measures.hpp"

#include <cmath>
#include <tuple>

#include "analysis/dialogue/measures.hpp"
#include "analysis/negotiation/aid_measures.hpp"
#include "analysis/negotiation/measure_line.hpp"

namespace ctlab {

namespace {

template <Fate fate>
Reading ended_in(const NegotiationPlay& play) {
  return play.round->fate == fate ? 1 : 0;
}

Reading turns_taken(const NegotiationPlay& play) { return play.round->turns(); }

Reading seconds_taken(const NegotiationPlay& play) {
  // No time passes in a simulation.
  const double milliseconds = play.round->acts.empty() ? 0 : play.round->acts.back().at_ms;
  return milliseconds > 0 ? milliseconds / 1000 : Reading();
}

template <Side role>
Reading utility_in_role(const Negotiation& round, Side side) {
  return side == role ? round.discounted_utilities[side] : Reading();
}

Reading joint_utility(const NegotiationPlay& play) {
  return play.round->discounted_utilities.proposer + play.round->discounted_utilities.responder;
}

double utility_lead(const Negotiation& round, Side side) {
  return round.discounted_utilities[side] - round.discounted_utilities[other(side)];
}

Reading utility_gap_of(const NegotiationPlay& play) {
  return std::abs(utility_lead(*play.round, Side::proposer));
}

template <bool advised>
Reading utility_if_alone(const Negotiation& round, Side side) {
  const bool alone = round.advised[side] == advised && round.advised[other(side)] != advised;
  return alone ? round.discounted_utilities[side] : Reading();
}

Reading lead_if_advised(const Negotiation& round, Side side) {
  return utility_if_alone<true>(round, side) ? utility_lead(round, side) : Reading();
}

Reading to_frontier(const NegotiationPlay& play) { return play.round->frontier_distance; }
Reading to_nash_point(const NegotiationPlay& play) { return play.round->nash_distance; }
Reading if_on_frontier(const NegotiationPlay& play) { return play.round->frontier_distance < 1e-9 ? 1 : 0; }

template <auto read>
Reading of_deals(const NegotiationPlay& play) {
  return play.round->agreed() ? read(play) : Reading();
}

template <MoveClass move>
Reading moves_of_class(const Negotiation& round, Side side) {
  return share_of_acts(round, side, [](const NegotiationAct& act) {
    return act.move ? std::optional(*act.move == move) : std::nullopt;
  });
}

Reading own_utility(const Negotiation& round, Side side) { return round.discounted_utilities[side]; }

Reading own_benefit(const Negotiation& round, Side side) { return round.scores[side] - round.no_deal[side]; }

Reading joint_benefit(const NegotiationPlay& play) {
  const Negotiation& round = *play.round;
  return round.scores.proposer + round.scores.responder - round.no_deal.proposer - round.no_deal.responder;
}

constexpr MeasureTopic on_course{"Agreement and length", "negotiation-course",
                                 "Turns count both sides' acts, and a question for a reason with its "
                                 "dialogue as one. Seconds run from the round's start to its "
                                 "last act, with any preparation."};
constexpr MeasureTopic on_utility{
    "Utilities", "negotiation-utilities",
    "After any discount for delay; without a deal, a side has the utility of no deal."};
constexpr MeasureTopic on_benefit{
    "Benefit over no deal", "negotiation-benefit",
    "In points: the score, after any discount for delay, less the score of no deal at the start."};
constexpr MeasureTopic on_efficiency{
    "Efficiency", "negotiation-efficiency",
    "Distances are straight lines between undiscounted utilities. On the frontier, neither side can gain "
    "unless the other loses; the Nash point has the largest product of gains over no deal. Rows of deals "
    "alone depend on which negotiations ended in one."};
constexpr MeasureTopic on_moves{
    "Classes of move", "negotiation-moves",
    "Shares of one participant's offers in one negotiation, averaged over such cases. Against the mover's "
    "offer before, a concession is worse for the mover and no worse for the other side; a nice move is "
    "better for the other alone; a fortunate one is better for both; a silent one changes nothing; a selfish "
    "one is better for the mover alone; and an unfortunate one is worse for the other and no better for the "
    "mover. A delegate's offers count as its owner's."};
auto measures_of_bidding() {
  using enum MeasureId;
  return std::array{
      measure_line(agreement, on_course, "Agreed, %", "the share of negotiations with a deal", in_percent,
                   ended_in<Fate::agreed>),
      measure_line(walked_away, on_course, "Walked away, %", "the share of walk-aways", in_percent,
                   ended_in<Fate::walked_away>),
      measure_line(deadline, on_course, "Deadline, %", "the share that failed at the deadline", in_percent,
                   ended_in<Fate::deadline>),
      measure_line(timeout, on_course, "Turn timed out, %", "the share of timeouts", in_percent,
                   ended_in<Fate::timeout>),
      measure_line(turns, on_course, "Turns", "the number of turns", in_counts, turns_taken),
      measure_line(seconds, on_course, "Seconds", "the time that negotiations took", in_seconds,
                   seconds_taken),
      measure_line(utility_proposer, on_utility, "Proposer's utility", "the proposer's utility", in_utility,
                   utility_in_role<Side::proposer>),
      measure_line(utility_responder, on_utility, "Responder's utility", "the responder's utility",
                   in_utility, utility_in_role<Side::responder>),
      measure_line(utility_joint, on_utility, "Joint utility", "joint utility", in_utility, joint_utility),
      measure_line(utility_gap, on_utility, "Gap between the sides", "the gap between the sides' utilities",
                   in_utility, utility_gap_of),
      measure_line(utility_advised, on_utility, "The one advised side", "the advised side's utility",
                   in_utility, utility_if_alone<true>),
      measure_line(utility_unadvised, on_utility, "The one unadvised side", "the unadvised side's utility",
                   in_utility, utility_if_alone<false>),
      measure_line(advised_lead, on_utility, "Advised side's lead", "the advised side's lead", in_utility,
                   lead_if_advised),
      measure_line(utility_own, on_utility, "A participant's utility", "a participant's utility", in_utility,
                   own_utility),
      measure_line(benefit_own, on_benefit, "A participant's benefit", "a participant's benefit",
                   in_score_points, own_benefit),
      measure_line(benefit_joint, on_benefit, "Joint benefit", "joint benefit", in_score_points,
                   joint_benefit),
      measure_line(pareto_distance, on_efficiency, "Distance to the frontier",
                   "the distance to the Pareto frontier", in_utility, to_frontier),
      measure_line(nash_distance, on_efficiency, "Distance to the Nash point",
                   "the distance to the Nash point", in_utility, to_nash_point),
      measure_line(deal_joint, on_efficiency, "Deals: joint utility", "the joint utility of deals",
                   in_utility, of_deals<joint_utility>),
      measure_line(deal_pareto_distance, on_efficiency, "Deals: to the frontier",
                   "the distance of deals to the Pareto frontier", in_utility, of_deals<to_frontier>),
      measure_line(deal_nash_distance, on_efficiency, "Deals: to the Nash point",
                   "the distance of deals to the Nash point", in_utility, of_deals<to_nash_point>),
      measure_line(pareto_optimal, on_efficiency, "Deals: on the frontier, %",
                   "the share of deals on the Pareto frontier", in_percent, of_deals<if_on_frontier>),
      measure_line(moves_concession, on_moves, "Concessions, %", "the share of concessions", in_percent,
                   moves_of_class<MoveClass::concession>),
      measure_line(moves_nice, on_moves, "Nice moves, %", "the share of nice moves", in_percent,
                   moves_of_class<MoveClass::nice>),
      measure_line(moves_fortunate, on_moves, "Fortunate moves, %", "the share of fortunate moves",
                   in_percent, moves_of_class<MoveClass::fortunate>),
      measure_line(moves_silent, on_moves, "Silent moves, %", "the share of silent moves", in_percent,
                   moves_of_class<MoveClass::silent>),
      measure_line(moves_selfish, on_moves, "Selfish moves, %", "the share of selfish moves", in_percent,
                   moves_of_class<MoveClass::selfish>),
      measure_line(moves_unfortunate, on_moves, "Unfortunate moves, %", "the share of unfortunate moves",
                   in_percent, moves_of_class<MoveClass::unfortunate>),
  };
}

}  // namespace

std::span<const Measure> negotiation_measures() {
  static const auto registry =
      std::apply([](const auto&... measure) { return std::array{measure...}; },
                 std::tuple_cat(measures_of_bidding(), aid_measures(), dialogue_measures()));
  static_assert(std::tuple_size_v<decltype(registry)> + static_cast<std::size_t>(MeasureId::agreement) ==
                names(MeasureId{}).size());
  return registry;
}

Observation observation_of(const NegotiationPlay& play, double value, Side side) {
  return {value, play.people[side], play.round->scenario, play.group, play.round->session};
}

Sample negotiation_sample(const Arm& arm, const Measure& measure) {
  if (measure.of_talk != nullptr) return talk_sample(arm, measure);
  Sample sample;
  for (const NegotiationPlay& play : arm.negotiations) {
    if (!play.played_out() && !measure.with_unfinished) continue;
    if (play.round->haggling && !measure.in_haggling) continue;
    for (const Side side : both_sides) {
      if (!play.participant[side]) continue;
      const Reading value =
          measure.of_pair != nullptr ? measure.of_pair(play) : measure.of_side(*play.round, side);
      if (!value) continue;
      Observation& observation = sample.emplace_back(observation_of(play, *value, side));
      // Whatever happens in a negotiation depends on both people.
      if (play.participant[other(side)]) observation.prompter = play.people[other(side)];
      if (measure.of_pair != nullptr) break;
    }
  }
  return sample;
}

}  // namespace ctlab
