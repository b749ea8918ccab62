// How events change who is in the room, and the state of the session as a whole.
#include <fmt/format.h>

#include <algorithm>

#include "experiments/session/session.hpp"

namespace ctlab {

void Session::on(const event::Joined& event) {
  const bool by_server = event.token_hash.empty();
  visits_.push_back({.label = event.label,
                     .outside_id = event.outside_id,
                     .token_hash = event.token_hash,
                     .kind = event.kind,
                     .agent = event.agent,
                     .played_by_server = by_server,
                     .online = !by_server});
  if (by_server && !event.agent.empty()) agents_.push_back(event.person);
  if (!by_server) {
    by_label_[event.label] = event.person;
    by_token_[event.token_hash] = event.person;
  }
  // The same window, for a new person: nothing that it sent for the last one may count again.
  if (auto earlier = retired_tokens_.extract(event.token_hash)) {
    std::tie(visits_.back().counted, visits_.back().step) = std::move(earlier.mapped());
  }
  begin_step(event.person);
}

void Session::on(const event::Presence& event) { set_online(event.person, event.online); }

void Session::on(const event::Unseated& event) {
  Visit& visit = change(event.person);
  retired_tokens_[visit.token_hash] = {visit.counted, visit.step};
  by_label_.erase(visit.label);
  by_token_.erase(std::exchange(visit.token_hash, {}));
  visit.help = false;
  set_online(event.person, false);
  if (visit.group || !visit.left) return;
  // Somebody without an id may still be owed money, and so needs a name that the next person does not share.
  const std::string stem = visit.label + '~';
  const auto earlier =
      std::ranges::count_if(visits_, [&](const Visit& each) { return each.label.starts_with(stem); });
  visit.label = stem + std::to_string(earlier + 1);
}

void Session::on(const event::Moved& event) {
  const Visit spare = visit(event.spare);
  on(event::Unseated{event.spare});
  on(event::Unseated{event.person});
  Visit& visit = change(event.person);
  visit.label = spare.label;
  visit.token_hash = spare.token_hash;
  // The new PC's client counts on from its own numbers, and must see a step that it has not answered.
  visit.counted = spare.counted;
  visit.step = std::max(visit.step, spare.step) + 1;
  by_label_[visit.label] = event.person;
  by_token_[visit.token_hash] = event.person;
  set_online(event.person, spare.online);
}

void Session::on(const event::Restarted& /*event*/) {
  for (PersonId person = 0; person < std::ssize(visits_); ++person) {
    if (visits_[person].online) set_online(person, false);
  }
}

void Session::on(const event::Started& event) {
  schedule_ = event.schedule;
  occupants_ = event.occupants;
  for (const Group& group : schedule_.groups) groups_.push_back({itinerary_of(*study_, group)});
  for (int slot = 0; slot < std::ssize(occupants_); ++slot) {
    give_place(occupants_[slot], slot);
    enter_stage(occupants_[slot], 0);
  }
  change_everybody();
}

void Session::on(const event::Seated& event) {
  const PersonId leaver = std::exchange(occupants_.at(event.slot), event.person);
  give_place(event.person, event.slot);
  Visit& newcomer = change(event.person);
  newcomer.replaces = visit(leaver).id;
  if (!event.round) return enter_stage(event.person, 0);

  Match& match = matches_.at(*event.round);
  const Side side = match.side_of(leaver);
  match.persons[side] = event.person;
  match.taken_over = true;
  newcomer.stage = visit(leaver).stage;
  newcomer.round = event.round;
  match.advice[side] = {};
  match.delegated[side] = false;
  match.first_steps[side] = newcomer.step;
  if (match.to_move(side)) set_deadline(event.person, match.deadline());
  list_jobs(match);
}

void Session::on(const event::Ordered& event) {
  interventions_.push_back({now_, event});
  if (!event.order.id.empty()) order_ids_.insert(event.order.id);
}

void Session::on(const event::Paused& event) {
  paused_ = event.paused;
  change_everybody();
}

void Session::on(const event::Curtailed& /*event*/) {
  curtailed_ = true;
  for (PersonId person = 0; person < std::ssize(visits_); ++person) {
    const Visit& visit = visits_[person];
    if (under_way(visit) && stage_of(visit).kind != Stage::Kind::questionnaire)
      enter_stage(person, visit.stage);
  }
}

void Session::on(const event::Completed& /*event*/) {
  complete_ = true;
  paused_ = false;
  change_everybody();
}

void Session::on(const event::KeyAdded& event) { keys_.insert(event.secret_hash); }

void Session::give_place(PersonId person, int slot) {
  Visit& visit = change(person);
  visit.id = fmt::format("P{:02}", ++places_given_);
  visit.group = schedule_.slots.at(slot).group;
  visit.slot = slot;
  if (visit.kind == PersonKind::agent || visit.kind == PersonKind::simulated)
    groups_.at(*visit.group).has_computers = true;
  visit.ledger.took_part = true;
  // An extra who substitutes is paid at their new end.
  visit.left.reset();
  visit.payment.reset();
}

void Session::set_online(PersonId person, bool online) {
  Visit& visit = visits_.at(person);
  visit.online = online;
  visit.interrupted = true;
  if (visit.drop_at) absences_.erase({*std::exchange(visit.drop_at, std::nullopt), person});
  if (!online && study_->dropouts.after > 0 && under_way(visit)) {
    visit.drop_at = now_ + study_->dropouts.after;
    absences_.insert({*visit.drop_at, person});
  }
}

void Session::change_everybody() {
  for (PersonId person = 0; person < std::ssize(visits_); ++person) changed_.insert(person);
}

}  // namespace ctlab
