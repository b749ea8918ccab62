#include "lab-client/panels/round.hpp"

#include <algorithm>

namespace ctlab::client {

bool Round::may(ActKind kind) const {
  return std::find(view().legal.begin(), view().legal.end(), kind) != view().legal.end();
}

bool can_draft(const View& view) {
  if (view.course && view.turn == other(view.side)) return true;
  return std::find(view.legal.begin(), view.legal.end(), ActKind::offer) != view.legal.end();
}

bool Round::drafting() const { return !page.delegated && can_draft(view()); }

void Round::decide(const Act& act) {
  if (page.confirm || act.kind == ActKind::walk_away) {
    state.confirming = act;
  } else {
    action = act;
  }
}

const Exchange* Round::exchange() const {
  return drafting() ? &state.thinking.draft : std::get_if<Exchange>(view().standing_offer());
}

const Option* Round::option(const Terms& terms) const {
  for (const Option& candidate : view().options) {
    if (candidate.terms == terms) return &candidate;
  }
  return nullptr;
}

const Option* Round::no_deal() const {
  for (const Option& candidate : view().options) {
    if (candidate.no_deal) return &candidate;
  }
  return nullptr;
}

}  // namespace ctlab::client
