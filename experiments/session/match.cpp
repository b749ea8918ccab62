#include "experiments/session/match.hpp"

namespace ctlab {

namespace {

void end_bargain(Bargain& bargain, const Match& match, const event::RoundClosed& closed, Millis now) {
  if (!bargain.fate()) {
    bargain.set_elapsed(now - match.bidding_since.value_or(now));
    bargain.abandon(closed.fate, closed.by);
  }
  if (closed.closing == wire::Closing::taken)
    bargain.amend(bargain.scenario().find(match.closing_offer.value().terms));
}

}  // namespace

std::optional<Millis> Match::deadline() const {
  const Millis limit = bargain.procedure().time_limit;
  if (limit == 0 || !bidding_since || bargain.fate()) return std::nullopt;
  return *bidding_since + limit;
}

BySide<Score> Match::scores_after(const event::RoundClosed& closed, Millis now) const {
  if (bargain.fate() && closed.closing != wire::Closing::taken) return bargain.scores();
  Bargain ended = bargain;
  end_bargain(ended, *this, closed, now);
  return ended.scores();
}

void Match::end(const event::RoundClosed& closed, Millis now) { end_bargain(bargain, *this, closed, now); }

bool Match::awaits_assistant(Side side) const {
  const Remark* latest = latest_on_preferences(bargain.asides(), side);
  if (!asks(side, wire::Phase::elicitation))
    return delegated[side] && to_move(side) && std::get_if<Query>(latest) == nullptr;
  const auto* entered = std::get_if<Elicited>(latest);
  return std::get_if<Verdict>(latest) != nullptr ||
         (entered != nullptr && entered->refine && !entered->refined);
}

View Match::view(Side side) const {
  View view = lens.view(bargain, side);
  if (!scores) view.ending.reset();
  if (!both_in(wire::Phase::bidding)) {
    view.turn.reset();
    view.legal.clear();
    view.out_of_turn.clear();
  }
  return view;
}

}  // namespace ctlab
