// The one-shot offer, on a board or in a table.
#include "lab-client/panels/panels.hpp"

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

}  // namespace

void one_shot_page(const Canvas& canvas, Box box, Round& round) {
  turn_panel(canvas, box.cut_top(60, theme::gap), round);
  if (round.view().game) {
    task_layout(canvas, box, round);
  } else {
    table_layout(canvas, box, round);
  }
}

}  // namespace ctlab::client
