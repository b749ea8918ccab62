#include <algorithm>

#include "lab-client/chat/chat.hpp"
#include "lab-client/haggling/haggling.hpp"
#include "lab-client/negotiation/panels.hpp"

namespace ctlab::client {
namespace {

void task_layout(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  Box left = box.cut_left(box.width * 0.42F, theme::gap);
  if (round.page.history) history_panel(canvas, box.cut_bottom(view.ending ? 96 : 70, theme::gap), round);
  if (view.ending) {
    if (!round.state.walks) round.state.walks = walks_at_end(view, canvas.now());
    result_panel(canvas, box, round);
  } else {
    exchange_panel(canvas, box.cut_top(box.height * 0.5F, theme::gap), round);
    path_finder_panel(canvas, box, round);
  }
  rules_panel(canvas, left.cut_bottom(180, theme::gap), view.game->rules);
  board_panel(canvas, left, round);
}

void table_layout(const Canvas& canvas, Box box, Round& round) {
  Box right = box.cut_right(box.width * 0.28F, theme::gap);
  table_panel(canvas, box, round);
  if (round.page.history) history_panel(canvas, right.cut_bottom(144, theme::gap), round);
  if (round.view().ending) {
    result_panel(canvas, right, round);
  } else {
    choice_panel(canvas, right, round);
  }
}

/// Nothing of the result shows yet, since a board or a table would tell the score.
void likeness_page(const Canvas& canvas, Box box, Round& round) {
  turn_panel(canvas, box.cut_top(60, theme::gap), round);
  likeness_panel(canvas, box.centred(dialog_width, likeness_height), round);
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
  if (round.view().listing) return haggling_page(canvas, box, round);
  if (has_chat_column(round.page)) {
    constexpr float least_beside = 992;
    const float column = std::clamp(box.width - least_beside, least_chat_column, most_chat_column);
    const bool covered = round.state.confirming || round.state.browsing.listing;
    chat_panel(covered ? canvas.read_only() : canvas, box.cut_right(column - theme::gap, theme::gap), round);
  }
  if (awaits_likeness(round.view())) return likeness_page(canvas, box, round);
  if (round.view().course) return negotiation_page(canvas, box, round);
  const bool asking = round.state.confirming.has_value();
  const Canvas below = asking ? canvas.read_only() : canvas;
  const Box whole = box;
  turn_panel(below, box.cut_top(60, theme::gap), round);
  if (round.view().game) {
    task_layout(below, box, round);
  } else {
    table_layout(below, box, round);
  }
  if (asking) confirm_panel(canvas, whole, round);
}

}  // namespace ctlab::client
