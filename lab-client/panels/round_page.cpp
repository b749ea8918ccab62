// What every round has: the page of its protocol, the chat beside it, and the confirmation over it.
#include <algorithm>

#include "lab-client/chat/chat.hpp"
#include "lab-client/haggling/haggling.hpp"
#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

/// Nothing of the result shows yet, since a board or a table would tell the score.
void likeness_page(const Canvas& canvas, Box box, Round& round) {
  turn_panel(canvas, box.cut_top(60, theme::gap), round);
  likeness_panel(canvas, box.centred(dialog_width, likeness_height), round);
}

void protocol_page(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const bool rating = awaits_likeness(view);
  switch (view.course ? view.course->protocol : ProtocolKind::one_shot) {
    case ProtocolKind::one_shot:
      return rating ? likeness_page(canvas, box, round) : one_shot_page(canvas, box, round);
    case ProtocolKind::alternating:
    case ProtocolKind::reasons:
      return rating ? likeness_page(canvas, box, round) : negotiation_page(canvas, box, round);
    case ProtocolKind::haggling:
      return haggling_page(canvas, box, round);
  }
}

}  // namespace

Walks walks_at_end(const View& view, Millis now) {
  Walks walks{.started = now};
  const Ending& ending = *view.ending;
  if (!ending.fate) return walks;
  const Game& game = *view.game;
  const Terms* deal = view.course ? &ending.deal : view.standing_offer();
  const Exchange* agreed = ending.fate == Fate::agreed ? std::get_if<Exchange>(deal) : nullptr;
  for (const Side side : both_sides) {
    if (side == view.side ? !ending.own : !ending.other || view.secret) continue;
    const Chips chips = agreed != nullptr ? chips_after(game, side, *agreed) : game.players[side].chips;
    walks.finishes[side] = move_toward(game, side, chips);
  }
  return walks;
}

void round_page(const Canvas& canvas, Box box, Round& round) {
  const bool asking = round.state.confirming.has_value();
  const Canvas below = asking ? canvas.read_only() : canvas;
  if (has_chat_column(round.page)) {
    constexpr float least_beside = 992;
    const float column = std::clamp(box.width - least_beside, least_chat_column, most_chat_column);
    const Box place = box.cut_right(column - theme::gap, theme::gap);
    chat_panel(round.state.browsing.listing ? canvas.read_only() : below, place, round);
  }
  protocol_page(below, box, round);
  if (asking) confirm_panel(canvas, box, round);
}

}  // namespace ctlab::client
