// How events change the phases of an advised round.
#include "experiments/session/session.hpp"

namespace ctlab {

void Session::on(const event::Advised& event) {
  Match& match = matches_.at(event.round);
  match.advice[event.side] = event.advice;
  match.advised_at[event.side] = now_;
  change(match.persons[event.side]);
  list_jobs(match);
}

void Session::on(const event::AdviceAged& event) {
  Match& match = matches_.at(event.round);
  match.bargain.set_elapsed(now_ - match.bidding_since.value());
  match.advised_at[event.side].reset();
  list_jobs(match);
}

void Session::on(const event::PhaseOpened& event) {
  Match& match = matches_.at(event.round);
  match.phases[event.side] = event.phase;
  match.answered[event.side] = false;
  if (match.both_in(wire::Phase::bidding)) return begin_turn(match);
  begin_phase(match, event.side);
}

void Session::on(const event::PhaseAnswered& event) {
  Match& match = matches_.at(event.round);
  match.answers.push_back({match.phases[event.side], event, now_});
  match.answered[event.side] = true;
  begin_phase(match, event.side);
}

void Session::on(const event::ClosingOffered& event) { matches_.at(event.round).closing_offer = event; }

void Session::begin_phase(Match& match, Side side) {
  match.advice[side] = {};
  const Millis limit = condition_of(match).time.phase;
  if (!visit(match.persons[side]).left) begin_step(match.persons[side], match.asks(side) ? limit : 0);
  list_jobs(match);
}

}  // namespace ctlab
