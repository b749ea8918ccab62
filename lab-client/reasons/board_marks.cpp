// What a dialogue adds to the board: stated goals, and the route of an alternative.
#include "lab-client/panels/pieces.hpp"
#include "lab-client/reasons/reasons.hpp"

namespace ctlab::client {
namespace {

/// A goal in a speech bubble.
void draw_stated(const Canvas& canvas, Point centre, float size, bool own) {
  const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
  canvas.fill(Box::around(centre, size + 3, size + 3), theme::white, size * 0.3F);
  canvas.polygon({at(-0.38F, 0.4F), at(0.12F, 0.4F), at(-0.38F, 0.8F)}, theme::white);
  canvas.fill(Box::around(centre, size, size), theme::accent, size * 0.26F);
  canvas.polygon({at(-0.32F, 0.4F), at(0.02F, 0.4F), at(-0.32F, 0.68F)}, theme::accent);
  draw_goal(canvas, centre, size * 0.76F, own);
}

/// One's own needs no mark where it is the true one. One that is being chosen is marked already.
std::optional<Square> marked_goal(const Round& round, bool own) {
  const View& view = round.view();
  if (!own) return stated_goal(view, other(view.side));
  const std::optional<Claim>& chosen = round.state.dialogue.claim;
  if (chosen && chosen->kind == Claim::Kind::goal) return Square{chosen->subject, chosen->detail};
  const std::optional<Square> stated = stated_goal(view, view.side);
  return stated != view.game->goal_of(view.side) ? stated : std::nullopt;
}

void draw_route_line(const Canvas& canvas, const std::vector<Point>& points, float thickness) {
  for (const bool halo : {true, false}) {
    const Ink ink = halo ? theme::white : theme::accent;
    const float width = halo ? thickness * 1.9F : thickness;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (i > 0) canvas.stroke({points[i - 1], points[i]}, ink, width);
      canvas.disc(points[i], width / 2, ink);
    }
  }
}

}  // namespace

void pick_square(const Canvas& canvas, const Grid& grid, const Round& round) {
  DialogueState& state = round.state.dialogue;
  if (state.kind != Claim::Kind::goal) return;
  for (const Claim& claim : state.allowed) {
    if (claim.kind != Claim::Kind::goal) continue;
    const Box box = Box::around(grid.centre({claim.subject, claim.detail}), grid.side, grid.side);
    const Touch touch =
        canvas.touch("claim." + std::to_string(claim.subject) + '.' + std::to_string(claim.detail), box);
    if (touch.hovered) canvas.outline(box, theme::text, grid.side * 0.08F, 2.5F);
    if (!touch.clicked) continue;
    state.claim = claim;
    canvas.redraw_in(0);
  }
}

const Route* alternative_route(const Round& round) {
  const std::optional<Trial>& trial = round.state.dialogue.trial;
  return trial && trial->route && trial->route->missing.empty() ? &*trial->route : nullptr;
}

void draw_alternative_route(const Canvas& canvas, const Grid& grid, const Route& route) {
  std::vector<Point> points;
  points.reserve(route.path.size());
  for (const Square square : route.path) points.push_back(grid.centre(square));
  draw_route_line(canvas, points, std::max(3.F, grid.side * 0.12F));
  canvas.mark("route.alternative", Box::around(points.back(), grid.side, grid.side));
}

void draw_stated_goals(const Canvas& canvas, const Grid& grid, const Round& round) {
  const View& view = round.view();
  const Game& game = *view.game;
  for (const bool own : {false, true}) {
    const std::optional<Square> square = marked_goal(round, own);
    if (!square) continue;
    const bool shared = *square == game.players.proposer.at || *square == game.players.responder.at ||
                        *square == game.goal_of(Side::proposer) || *square == game.goal_of(Side::responder) ||
                        square == marked_goal(round, !own);
    const float size = std::max(12.F, grid.side * (shared ? 0.48F : 0.66F));
    const Point shift = shared ? Point{-0.28F, own ? 0.24F : -0.28F} : Point{0.08F, 0};
    const Point at = grid.centre(*square) + shift * grid.side;
    draw_stated(canvas, at, size, own);
    canvas.mark(own ? "stated.own" : "stated.other", Box::around(at, size, size));
  }
}

void draw_dialogue_key(const Canvas& canvas, Box& box, const Round& round) {
  const Style style{Font::small, theme::muted};
  const bool routed = alternative_route(round) != nullptr;
  std::vector<bool> owners;
  for (const bool own : {false, true}) {
    if (marked_goal(round, own)) owners.push_back(own);
  }
  if (owners.empty() && !routed) return;
  const auto label = [&](bool own) { return canvas.say(own ? "task.stated.own" : "task.stated.other"); };
  constexpr float icon_room = 32;
  const std::string route = canvas.say("task.stated.path");
  float words = routed ? canvas.width_of(route, style.font) : 0;
  for (const bool own : owners) words += canvas.width_of(label(own), style.font);
  const float icons = icon_room * static_cast<float>(owners.size() + (routed ? 1 : 0)) - 8;
  const float share = std::min(1.F, (box.width + 16 - icons) / std::max(1.F, words));
  Box line = box.cut_bottom(22).centred(words * share + icons, 22);
  for (const bool own : owners) {
    draw_stated(canvas, line.cut_left(18, 6).centre(), 17, own);
    canvas.text(line.cut_left(canvas.width_of(label(own), style.font) * share, 8), label(own), style);
  }
  if (!routed) return;
  const Point at = line.cut_left(18, 6).centre();
  draw_route_line(canvas, {at - Point{7, 0}, at + Point{7, 0}}, 5);
  canvas.text(line, route, style);
}

}  // namespace ctlab::client
