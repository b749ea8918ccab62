#include "lab-client/panels/board.hpp"

#include <algorithm>
#include <cmath>

#include "lab-client/panels/panels.hpp"
#include "lab-client/panels/pieces.hpp"
#include "lab-client/reasons/reasons.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

constexpr Millis pause_before_walk = 600;
constexpr float millis_a_step = 500;
constexpr float longest_walk_millis = 4000;

void draw_squares(const Canvas& canvas, const Grid& grid, const Game& game) {
  const Palette palette(game);
  const float face = grid.side - std::clamp(grid.side * 0.045F, 1.F, 4.F);
  for (int row = 0; row < game.board.rows(); ++row) {
    for (int column = 0; column < game.board.columns(); ++column) {
      const Paint& paint = palette[game.board.at({row, column})];
      const Point centre = grid.centre({row, column});
      canvas.fill(Box::around(centre, face, face), mix(paint.ground, theme::white, 0.08F), grid.side * 0.08F);
      const float shift = grid.side * (grid.roomy() ? -0.3F : -0.22F);
      draw_symbol(canvas, centre + Point{shift, shift}, grid.side * (grid.roomy() ? 0.095F : 0.16F),
                  paint.symbol, paint.ink);
    }
  }
}

void draw_trail(const Canvas& canvas, const Grid& grid, const std::vector<Point>& points, bool dark) {
  const float thickness = std::max(2.F, grid.side * 0.05F);
  for (const bool halo : {true, false}) {
    const Ink ink = halo == dark ? theme::white : theme::text;
    const float width = halo ? thickness + std::min(3.F, thickness) : thickness;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (i > 0) canvas.stroke({points[i - 1], points[i]}, ink, width);
      canvas.disc(points[i], width / 2 + thickness * 0.6F, ink);
    }
  }
}

/// Draws what the Path Finder has found, and returns the squares whose chips are missing.
std::vector<Square> draw_finding(const Canvas& canvas, const Grid& grid, const Round& round) {
  const Finding& finding = *round.state.finding;
  const std::optional<int> route = round.state.thinking.query.route;
  const std::vector<Square>& path = route ? finding.routes.at(*route).path : finding.best.path;
  std::vector<Point> points{grid.centre(path.front())};
  std::vector<Square> unpaid;
  Chips hand = finding.chips;
  for (std::size_t i = 1; i < path.size(); ++i) {
    points.push_back(grid.centre(path[i]));
    const Color color = round.view().game->board.at(path[i]);
    if (hand.count(color) > 0) {
      hand.add(color, -1);
    } else {
      unpaid.push_back(path[i]);
    }
  }
  draw_trail(canvas, grid, points, finding.side == round.view().side);
  if (!route) draw_reach(canvas, grid.centre(path.back()), grid.side);
  return unpaid;
}

/// Draws the part of a walk that is done, and returns where the piece is now.
Point draw_walk(const Canvas& canvas, const Grid& grid, const std::vector<Square>& path, Millis started,
                bool own) {
  const auto steps = static_cast<float>(path.size() - 1);
  const float pace = std::min(millis_a_step, longest_walk_millis / std::max(1.F, steps));
  const float done = std::clamp((canvas.now() - started - pause_before_walk) / pace, 0.F, steps);
  const auto whole = static_cast<std::size_t>(done);
  std::vector<Point> points;
  for (std::size_t i = 0; i <= whole; ++i) points.push_back(grid.centre(path[i]));
  if (done < steps) {
    const float part = done - whole;
    const float eased = part * part * (3 - 2 * part);
    points.push_back(points.back() + (grid.centre(path[whole + 1]) - points.back()) * eased);
    canvas.redraw_in(std::max<Millis>(16, started + pause_before_walk - canvas.now()));
  }
  draw_trail(canvas, grid, points, own);
  return points.back();
}

void draw_name(const Canvas& canvas, const Grid& grid, Point centre, float width, const std::string& key) {
  if (!grid.roomy()) return;
  pill(canvas, Box::around(centre, width, 16), canvas.say(key), {Font::tag, theme::text, Align::centre},
       theme::white);
}

void draw_marks(const Canvas& canvas, const Grid& grid, const View& view, const BySide<Point>& pieces) {
  const Game& game = *view.game;
  const float size = grid.side * (grid.roomy() ? 0.46F : 0.72F);
  const Point clear_of_symbol = Point{1, 1} * (grid.roomy() ? 0 : grid.side * 0.12F);
  for (const Side side : {view.side, other(view.side)}) {
    if (side != view.side && game.goal_of(side) == game.goal_of(view.side)) continue;
    const Point goal = grid.centre(game.goal_of(side));
    const float crowd = std::max(grid.crowding(goal, pieces.proposer), grid.crowding(goal, pieces.responder));
    draw_goal(canvas, goal + clear_of_symbol + Point{0.27F, -0.29F} * (grid.side * crowd),
              size * (1 - 0.42F * crowd), side == view.side);
    if (crowd == 0)
      draw_name(canvas, grid, goal + Point{0, size / 2 + 10}, grid.side,
                view.secret ? "task.goal.own" : "task.goal");
  }
  const float crowd = grid.crowding(pieces.proposer, pieces.responder);
  for (const Side side : {other(view.side), view.side}) {
    const bool own = side == view.side;
    const Point at =
        pieces[side] + clear_of_symbol + Point{own ? -0.22F : 0.22F, 0.04F} * (grid.side * crowd);
    const float width = size * (1 - 0.12F * crowd);
    draw_piece(canvas, at, width, own);
    draw_name(canvas, grid, at + Point{0, width / 2 + 10}, grid.side * (1 - 0.52F * crowd),
              own ? "who.you" : "who.other-short");
    canvas.mark(own ? "piece.own" : "piece.other", Box::around(at, width, width));
  }
}

/// The entries from `first` to before `last`, of which the first two of all are the pieces.
void key_line(const Canvas& canvas, Box box, const std::vector<std::string>& labels, std::size_t first,
              std::size_t last) {
  constexpr float icon = 20;
  float words = 0;
  for (std::size_t i = first; i < last; ++i) words += canvas.width_of(labels[i], Font::small);
  const float rest = (last - first) * (icon + 6 + 16) - 16;
  const float share = std::min(1.F, (box.width - rest) / std::max(1.F, words));
  box = box.centred(words * share + rest, box.height);
  for (std::size_t i = first; i < last; ++i) {
    (i < 2 ? draw_piece : draw_goal)(canvas, box.cut_left(icon, 6).centre(), icon, i % 2 == 0);
    canvas.text(box.cut_left(canvas.width_of(labels[i], Font::small) * share, 16), labels[i],
                {Font::small, theme::muted});
  }
}

/// Cuts its room off the bottom of `box`.
void draw_key(const Canvas& canvas, Box& box, const View& view) {
  const bool one_goal = view.game->goal_of(Side::proposer) == view.game->goal_of(Side::responder);
  const bool narrow = box.width < 340;
  std::vector<std::string> labels{canvas.say("who.you"),
                                  canvas.say(one_goal && !narrow ? "who.other" : "who.other-short"),
                                  canvas.say(one_goal && !view.secret ? "task.goal" : "task.goal.own")};
  if (!one_goal) labels.push_back(canvas.say("task.goal.other"));
  const bool two_lines = narrow && !one_goal;
  if (two_lines) key_line(canvas, box.cut_bottom(22), labels, 2, 4);
  key_line(canvas, box.cut_bottom(22, 8), labels, 0, two_lines ? 2 : labels.size());
}

}  // namespace

void board_panel(const Canvas& canvas, Box box, const Round& round) {
  const View& view = round.view();
  const Game& game = *view.game;
  Box inside = card(canvas, box);
  draw_dialogue_key(canvas, inside, round);
  draw_key(canvas, inside, view);
  const int rows = game.board.rows();
  const int columns = game.board.columns();
  const float side = std::min({inside.width / columns, inside.height / rows, 130.F});
  const Grid grid{inside.centre() - Point{columns - 1.F, rows - 1.F} * (side / 2), side};
  canvas.mark("board", inside.centred(side * columns, side * rows));
  draw_squares(canvas, grid, game);

  std::vector<Square> unpaid;
  const Route* alternative = alternative_route(round);
  if (alternative != nullptr) draw_alternative_route(canvas, grid, *alternative);
  if (!view.ending && round.state.finding && (alternative == nullptr || round.state.dialogue.finder_used))
    unpaid = draw_finding(canvas, grid, round);
  BySide<Point> pieces;
  for (const Side who : {other(view.side), view.side}) {
    const std::optional<Walks>& walks = round.state.walks;
    pieces[who] = walks && walks->finishes[who]
                      ? draw_walk(canvas, grid, walks->finishes[who]->path, walks->started, who == view.side)
                      : grid.centre(game.players[who].at);
  }
  draw_marks(canvas, grid, view, pieces);
  draw_stated_goals(canvas, grid, round);
  pick_square(canvas, grid, round);
  for (const Square square : unpaid) {
    const Point centre = grid.centre(square);
    const bool taken = square == game.goal_of(round.state.finding->side) ||
                       square == game.players.proposer.at || square == game.players.responder.at;
    const float size = std::max(12.F, side * 0.25F);
    const Point at = taken ? centre + Point{0.27F, -0.27F} * side : centre;
    draw_missing(canvas, at, size);
    canvas.mark("missing", Box::around(at, size, size));
  }
}

}  // namespace ctlab::client
