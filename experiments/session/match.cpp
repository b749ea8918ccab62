#include "experiments/session/match.hpp"

namespace ctlab {

std::optional<Millis> Match::deadline() const {
  const Millis limit = bargain.procedure().time_limit;
  if (limit == 0 || !bidding_since || bargain.fate()) return std::nullopt;
  return *bidding_since + limit;
}

Bargain Match::ended(const event::RoundClosed& closed, Millis now) const {
  Bargain result = bargain;
  if (!result.fate()) {
    result.set_elapsed(now - bidding_since.value_or(now));
    result.abandon(closed.fate, closed.by);
  }
  if (closed.closing == wire::Closing::taken)
    result.amend(result.scenario().find(closing_offer.value().terms));
  return result;
}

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
