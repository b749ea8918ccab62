// How events change periods and rounds.
#include <algorithm>

#include "experiments/session/session.hpp"
#include "game/error.hpp"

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
  matches_.push_back({.bargain = Bargain(scenario(period.pairs.at(event.pair).game), condition.procedure),
                      .lens = {condition.view,
                               condition.feedback,
                               event.cell_order,
                               condition.secret,
                               {condition.affect.signals, condition.chat, condition.likeness}},
                      .group = event.group,
                      .period = period_index,
                      .pair = event.pair,
                      .persons = event.persons,
                      .authors = event.persons,
                      .opened_at = now_,
                      .no_deal = event.no_deal,
                      .phases = event.phases});
  Match& match = matches_.back();
  for (const Side side : both_sides) {
    Visit& visit = visits_.at(event.persons[side]);
    if (!visit.left) visit.round = event.round;
    match.advised[side] = condition.adviser[side] && visit.takes_advice();
    match.delegated[side] = condition.delegate[side] && visit.takes_advice();
    match.first_steps[side] = visit.step + 1;
  }
  if (match.both_in(wire::Phase::bidding)) return begin_turn(match);
  for (const Side side : both_sides) begin_phase(match, side);
}

void Session::on(const event::Acted& event) {
  Match& match = matches_.at(event.round);
  const PersonId mover = match.authors[event.move.by] = match.persons[event.move.by];
  const Shared<wire::Advice>& advice = match.advice[event.move.by];
  match.bargain.set_elapsed(now_ - match.bidding_since.value());
  match.moves.push_back({event.move, event.offered, now_, event.response_ms, visit(mover).interrupted,
                         advice ? advice->counsel : std::nullopt, match.bargain.progress()});
  match.bargain.play(event.move);
  if (!match.bargain.fate()) begin_turn(match);
}

void Session::on(const event::Traced& event) {
  Match& match = matches_.at(visit(event.person).round.value());
  match.traces.push_back({match.side_of(event.person), event.trace, now_, event.response_ms});
}

void Session::on(const event::Said& event) {
  Match& match = matches_.at(event.round);
  match.bargain.say(event.by, event.remark);
  match.aside_times.push_back({now_, event.response_ms});
  Visit& speaker = change(match.persons[event.by]);
  if (heard_by_both(event.remark)) change(match.persons[other(event.by)]);
  if (std::holds_alternative<Message>(event.remark)) pending_labels_.insert(event.round);
  if (latest_on_preferences(match.bargain.asides(), event.by) != &match.bargain.asides().back().remark)
    return;
  if (match.asks(event.by, wire::Phase::elicitation)) {
    ++speaker.step;
  } else if (match.delegated[event.by]) {
    begin_bidding_step(match, event.by);
  }
  list_jobs(match);
}

void Session::on(const event::Labelled& event) {
  Match& match = matches_.at(event.round);
  const auto messages = std::ranges::count_if(match.bargain.asides(), [](const Aside& aside) {
    return std::holds_alternative<Message>(aside.remark);
  });
  // Only a damaged log can lead here.
  if (std::ssize(match.labels) >= messages) throw InputError("there is no message to label");
  match.labels.push_back(event.label);
  if (std::ssize(match.labels) == messages) pending_labels_.erase(event.round);
}

void Session::on(const event::RoundClosed& event) {
  Match& match = matches_.at(event.round);
  match.end(event, now_);
  match.scores = event.scores;
  match.closing = event.closing;
  match.advice = {};
  const Period& period = period_of(match);
  for (const Side side : both_sides) {
    Visit& visit = visits_[match.persons[side]];
    if (visit.left) continue;
    if (!period.practice) visit.ledger.lines.push_back({period.number, event.scores[side]});
    if (!visit.agent.empty()) visit.rounds_ended.push_back(event.round);
    begin_step(match.persons[side], limit_for(*study_, visit, condition_of(match).time.result));
  }
}

void Session::on(const event::AgentFailed& event) {
  failures_.push_back({now_, event});
  if (!event.round) return;
  Match& match = matches_.at(*event.round);
  match.forfeit = event.reason;
  match.authors[match.side_of(event.person)] = event.person;
}

void Session::begin_turn(Match& match) {
  if (!match.bidding_since) match.bidding_since = now_;
  match.advice = {};
  for (const Side side : both_sides) begin_bidding_step(match, side);
  list_jobs(match);
}

void Session::begin_bidding_step(const Match& match, Side side) {
  const PersonId person = match.persons[side];
  if (visit(person).left) return;
  if (!match.to_move(side)) return begin_step(person);
  const TimeLimits& limits = condition_of(match).time;
  Millis limit = match.moves.empty() ? limits.propose : limits.respond;
  if (match.delegated[side]) limit = match.awaits_assistant(side) ? 0 : limits.phase;
  begin_step(person, limit_for(*study_, visit(person), limit));
  if (const auto last = match.deadline())
    set_deadline(person, std::min(*last, visit(person).deadline.value_or(*last)));
}

void Session::list_jobs(const Match& match) {
  for (const Side side : both_sides) {
    const PersonId person = match.persons[side];
    pending_advice_.erase(person);
    pending_assistants_.erase(person);
    if (visit(person).left) continue;
    const bool in_use = match.both_in(wire::Phase::bidding) || match.asks(side, wire::Phase::preparation);
    if (match.awaits_assistant(side)) {
      pending_assistants_.insert(person);
    } else if (match.advised[side] && visit(person).takes_advice() && in_use &&
               (!match.advice[side] || !match.advised_at[side])) {
      pending_advice_.insert(person);
    } else if (match.to_move(side) && visit(person).played_by_server) {
      pending_turns_.insert(person);
    }
  }
  if (match.awaits_search()) pending_searches_.insert(match.persons.proposer);
}

}  // namespace ctlab
