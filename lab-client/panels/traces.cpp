#include "lab-client/panels/traces.hpp"

#include "lab-client/negotiation/draft.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

/// A trace names chips, not the button that chose them. The simplest choice that gives them is taken.
void retrace_query(const wire::Trace& trace, const View& view, Thinking& thinking) {
  Query& query = thinking.query;
  query.for_other = trace.player != view.side;
  query.any_chips = *trace.chips;
  for (const Query::Hand hand : {Query::Hand::current, Query::Hand::after_exchange, Query::Hand::any}) {
    query.hand = hand;
    if (chips_asked(thinking, view) == *trace.chips) return;
  }
}

}  // namespace

Side side_asked(const Thinking& thinking, const View& view) {
  return thinking.query.for_other && !view.secret ? other(view.side) : view.side;
}

const Exchange* exchange_asked(const Thinking& thinking, const View& view) {
  const bool drafted = can_draft(view) && !thinking.draft.empty();
  if (drafted) return &thinking.draft;
  const Terms* alternative = open_alternative(view);
  return std::get_if<Exchange>(alternative != nullptr ? alternative : view.standing_offer());
}

Chips chips_asked(const Thinking& thinking, const View& view) {
  if (thinking.query.hand == Query::Hand::any) return thinking.query.any_chips;
  const Side side = side_asked(thinking, view);
  const Exchange* exchange = exchange_asked(thinking, view);
  if (thinking.query.hand == Query::Hand::after_exchange && exchange != nullptr)
    return chips_after(*view.game, side, exchange->net());
  return view.game->players[side].chips;
}

std::vector<wire::Trace> traces_of(const Thinking& thinking, const View& view) {
  using Kind = wire::Trace::Kind;
  wire::Trace draft{.kind = Kind::draft};
  if (!view.game) {
    draft.terms = draft_of(thinking, view).value_or(Terms{});
    return {draft, {.kind = Kind::sort, .sorting = thinking.sort}};
  }
  if (thinking.draft != Exchange{}) draft.terms = thinking.draft;
  return {
      draft,
      {.kind = Kind::path_query, .player = side_asked(thinking, view), .chips = chips_asked(thinking, view)}};
}

Thinking retrace(const std::vector<wire::Trace>& traces, const View& view) {
  Thinking thinking;
  for (const wire::Trace& trace : traces) {
    if (trace.kind == wire::Trace::Kind::sort) thinking.sort = trace.sorting;
    if (trace.kind == wire::Trace::Kind::draft && can_draft(view)) set_draft(thinking, view, trace.terms);
  }
  // After the draft, on which a query may build.
  for (const wire::Trace& trace : traces) {
    if (trace.kind == wire::Trace::Kind::path_query && view.game && trace.player && trace.chips)
      retrace_query(trace, view, thinking);
  }
  return thinking;
}

}  // namespace ctlab::client
