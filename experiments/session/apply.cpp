// How each event changes a session. Nothing here decides or draws.
#include <fmt/format.h>

#include "experiments/session/session.hpp"

namespace ctlab {

void Session::apply(const Entry& entry) {
  now_ = entry.at;
  if (entry.stamp) visits_.at(entry.stamp->person).sequence = entry.stamp->sequence;
  std::visit([this](const auto& event) { on(event); }, entry.event);
}

void Session::on(const event::Joined& joined) {
  const bool by_server = joined.token_hash.empty();
  visits_.push_back({.label = joined.label,
                     .token_hash = joined.token_hash,
                     .kind = joined.kind,
                     .played_by_server = by_server,
                     .online = !by_server});
  if (!by_server) {
    by_label_[joined.label] = joined.person;
    by_token_[joined.token_hash] = joined.person;
  }
  begin_step(joined.person);
}

void Session::on(const event::Presence& presence) {
  Visit& visit = visits_.at(presence.person);
  visit.online = presence.online;
  visit.interrupted = true;
}

void Session::on(const event::Unseated& unseated) {
  Visit& visit = change(unseated.person);
  by_label_.erase(visit.label);
  by_token_.erase(std::exchange(visit.token_hash, {}));
  visit.online = false;
}

void Session::on(const event::Restarted& /*restarted*/) {
  for (Visit& visit : visits_) {
    visit.online = false;
    visit.interrupted = !visit.played_by_server;
  }
}

void Session::on(const event::Started& started) {
  schedule_ = started.schedule;
  occupants_ = started.occupants;
  for (const Group& group : schedule_.groups) groups_.push_back({itinerary_of(group)});
  for (int slot = 0; slot < std::ssize(occupants_); ++slot) {
    Visit& visit = visits_.at(occupants_[slot]);
    visit.group = schedule_.slots.at(slot).group;
    visit.id = fmt::format("P{:02}", slot + 1);
    begin_step(occupants_[slot]);
  }
  change_everybody();
}

void Session::on(const event::PeriodOpened& opened) {
  const Group& group = schedule_.groups.at(opened.group);
  const Period& period = group.periods.at(groups_[opened.group].periods_opened++);
  std::set<int> paired;
  for (const Pairing& pairing : period.pairs)
    paired.insert({pairing.slots.proposer, pairing.slots.responder});
  for (const int slot : group.slots) {
    const PersonId person = occupant(slot);
    visits_[person].sitting_out = !paired.contains(slot);
    if (visits_[person].sitting_out) next_stage(person);
  }
}

void Session::on(const event::RoundOpened& opened) {
  const int period_index = groups_.at(opened.group).periods_opened - 1;
  const Period& period = schedule_.groups[opened.group].periods.at(period_index);
  const Condition& condition = study_->conditions.at(period.condition);
  matches_.push_back({.bargain = Bargain(scenario(period.pairs.at(opened.pair).game), one_shot()),
                      .lens = {condition.view, condition.feedback, opened.cell_order},
                      .group = opened.group,
                      .period = period_index,
                      .pair = opened.pair,
                      .persons = opened.persons,
                      .opened_at = now_,
                      .no_deal = opened.no_deal});
  for (const Side side : both_sides) visits_.at(opened.persons[side]).round = opened.round;
  begin_turn(matches_.back());
}

void Session::on(const event::Acted& acted) {
  Match& match = matches_.at(acted.round);
  const Visit& mover = visit(match.persons[acted.move.by]);
  match.moves.push_back({acted.move, acted.offered, now_, acted.response_ms, mover.interrupted});
  match.bargain.play(acted.move);
  if (!match.bargain.fate()) begin_turn(match);
}

void Session::on(const event::RoundClosed& closed) {
  Match& match = matches_.at(closed.round);
  if (closed.by) match.bargain.abandon(closed.fate, *closed.by);
  match.scores = closed.scores;
  const Period& period = period_of(match);
  for (const Side side : both_sides) {
    if (!period.practice) visits_[match.persons[side]].points += closed.scores[side];
    begin_step(match.persons[side], study_->conditions[period.condition].time.result);
  }
}

void Session::on(const event::Advanced& advanced) { next_stage(advanced.person); }

void Session::on(const event::Completed& /*completed*/) {
  complete_ = true;
  change_everybody();
}

Visit& Session::change(PersonId person) {
  changed_.insert(person);
  return visits_.at(person);
}

void Session::change_everybody() {
  for (PersonId person = 0; person < std::ssize(visits_); ++person) changed_.insert(person);
}

void Session::begin_step(PersonId person, Millis limit) {
  Visit& visit = change(person);
  ++visit.step;
  visit.step_began = now_;
  visit.interrupted = !visit.online && !visit.played_by_server;
  set_deadline(person, limit > 0 ? std::optional(now_ + limit) : std::nullopt);
  pending_turns_.erase(person);
}

void Session::begin_turn(const Match& match) {
  const TimeLimits& limits = study_->conditions[period_of(match).condition].time;
  const Side turn = match.bargain.turn().value();
  const PersonId mover = match.persons[turn];
  begin_step(match.persons[other(turn)]);
  begin_step(mover, turn == Side::proposer ? limits.propose : limits.respond);
  if (visit(mover).played_by_server) pending_turns_.insert(mover);
}

void Session::set_deadline(PersonId person, std::optional<Millis> deadline) {
  Visit& visit = change(person);
  if (visit.deadline) deadlines_.erase({*visit.deadline, person});
  visit.deadline = deadline;
  if (deadline) deadlines_.insert({*deadline, person});
}

void Session::next_stage(PersonId person) {
  Visit& visit = visits_.at(person);
  visit.round.reset();
  ++visit.stage;
  begin_step(person);
}

}  // namespace ctlab
