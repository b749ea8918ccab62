// How events change periods and rounds.
#include <algorithm>

#include "experiments/session/session.hpp"

namespace ctlab {

namespace {

/// Nobody waits long for a guest, whatever time the study gives to people.
Millis limit_for(const Study& study, const Visit& visit, Millis limit) {
  if (!visit.guest()) return limit;
  return limit == 0 ? study.guests.time_limit : std::min(limit, study.guests.time_limit);
}

}  // namespace

void Session::on(const event::PeriodOpened& event) {
  const Group& group = schedule_.groups.at(event.group);
  const Period& period = group.periods.at(groups_[event.group].periods_opened++);
  std::set<int> paired;
  for (const Pairing& pairing : period.pairs)
    paired.insert({pairing.slots.proposer, pairing.slots.responder});
  for (const int slot : group.slots) {
    Visit& visit = visits_[occupant(slot)];
    if (visit.left) continue;
    visit.conditions_played.insert(period.condition);
    visit.sitting_out = !paired.contains(slot);
    if (!visit.sitting_out) continue;
    if (!period.practice) visit.ledger.lines.push_back({period.number, std::nullopt});
    enter_stage(occupant(slot), visit.stage + 1);
  }
}

void Session::on(const event::RoundOpened& event) {
  const int period_index = groups_.at(event.group).periods_opened - 1;
  const Period& period = schedule_.groups[event.group].periods.at(period_index);
  const Condition& condition = study_->conditions.at(period.condition);
  matches_.push_back({.bargain = Bargain(scenario(period.pairs.at(event.pair).game)),
                      .lens = {condition.view, condition.feedback, event.cell_order},
                      .group = event.group,
                      .period = period_index,
                      .pair = event.pair,
                      .persons = event.persons,
                      .authors = event.persons,
                      .opened_at = now_,
                      .no_deal = event.no_deal});
  for (const Side side : both_sides) {
    if (Visit& visit = visits_.at(event.persons[side]); !visit.left) visit.round = event.round;
  }
  begin_turn(matches_.back());
}

void Session::on(const event::Acted& event) {
  Match& match = matches_.at(event.round);
  const PersonId mover = match.authors[event.move.by] = match.persons[event.move.by];
  match.moves.push_back({event.move, event.offered, now_, event.response_ms, visit(mover).interrupted});
  match.bargain.play(event.move);
  if (!match.bargain.fate()) begin_turn(match);
}

void Session::on(const event::Traced& event) {
  Match& match = matches_.at(visit(event.person).round.value());
  match.traces.push_back({match.side_of(event.person), event.trace, now_, event.response_ms});
}

void Session::on(const event::RoundClosed& event) {
  Match& match = matches_.at(event.round);
  if (event.by) match.bargain.abandon(event.fate, *event.by);
  match.scores = event.scores;
  const Period& period = period_of(match);
  for (const Side side : both_sides) {
    Visit& visit = visits_[match.persons[side]];
    if (visit.left) continue;
    if (!period.practice) visit.ledger.lines.push_back({period.number, event.scores[side]});
    if (!visit.agent.empty()) visit.rounds_ended.push_back(event.round);
    begin_step(match.persons[side],
               limit_for(*study_, visit, study_->conditions[period.condition].time.result));
  }
}

void Session::on(const event::AgentFailed& event) {
  failures_.push_back({now_, event});
  if (!event.round) return;
  Match& match = matches_.at(*event.round);
  match.forfeit = event.reason;
  match.authors[match.side_of(event.person)] = event.person;
}

void Session::begin_turn(const Match& match) {
  const TimeLimits& limits = study_->conditions[period_of(match).condition].time;
  for (const Side side : both_sides) {
    const PersonId person = match.persons[side];
    if (visit(person).left) continue;
    const bool to_move = match.bargain.turn() == side;
    const Millis limit = side == Side::proposer ? limits.propose : limits.respond;
    begin_step(person, to_move ? limit_for(*study_, visit(person), limit) : 0);
    if (to_move && visit(person).played_by_server) pending_turns_.insert(person);
  }
}

}  // namespace ctlab
