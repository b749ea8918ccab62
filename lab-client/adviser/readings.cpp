// What the adviser reads from the offers: the class of each move, and its estimate of the other side.
#include <algorithm>
#include <numeric>

#include "lab-client/adviser/parts.hpp"
#include "lab-client/panels/pieces.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

void estimated_weights(const Canvas& canvas, Box box, const Domain& domain,
                       const std::vector<double>& weights) {
  constexpr float pitch = 36;
  std::vector<std::size_t> order(std::min(weights.size(), domain.issues().size()));
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return weights[a] > weights[b]; });
  canvas.layer("weights", box, pitch * order.size(), [&](Box all) {
    for (const std::size_t issue : order) {
      Box row = all.cut_top(pitch);
      Box line = row.cut_top(20, 1);
      const Box figure = line.cut_right(50);
      canvas.text(line, domain.issues()[issue].name, {Font::small});
      canvas.text(figure, canvas.say("advice.percent", {{"share", whole_percent(weights[issue])}}),
                  {Font::small_strong, theme::text, Align::right});
      // Half of all the weight fills the meter, so that an even guess does not look like certainty.
      draw_meter(canvas, row.cut_top(8), weights[issue] / std::max(0.5, weights[order[0]]),
                 ink_of(Marker::other));
    }
  });
}

void estimated_goals(const Canvas& canvas, Box box, const View& view, const std::vector<double>& chances) {
  const Game& game = *view.game;
  const Palette palette(game);
  const int rows = game.board.rows();
  const int columns = game.board.columns();
  const float side = std::min({box.width / columns, box.height / rows, 72.F});
  const Box grid = box.centred(side * columns, side * rows);
  const double most = std::max(0.25, *std::max_element(chances.begin(), chances.end()));
  for (int i = 0; i < std::min(rows * columns, static_cast<int>(chances.size())); ++i) {
    const Square square{i / columns, i % columns};
    Box face = Box{grid.x + square.column * side, grid.y + square.row * side, side, side}.inset(1);
    const auto strength = static_cast<float>(chances[i] / most);
    canvas.fill(face, mix(theme::well, ink_of(Marker::other), strength * 0.6F), side * 0.08F);
    // A small board has room for the chances in words; on a large one the marks grow with them.
    if (side < 36) {
      canvas.disc(face.centre(), side * 0.35F * strength, theme::text);
    } else {
      const Box top = face.cut_top(face.height * 0.5F).inset(side * 0.08F, 0);
      draw_chip(canvas, Box(top).cut_left(side * 0.28F).centre(), side * 0.14F,
                palette[game.board.at(square)]);
      if (chances[i] >= 0.005) {
        canvas.text(face, canvas.say("advice.percent", {{"share", whole_percent(chances[i])}}),
                    {Font::small_strong, theme::text, Align::centre});
      }
      face = Box(top).cut_right(side * 0.36F);
    }
    if (square == game.players[other(view.side)].at)
      draw_piece(canvas, face.centre(), std::min(face.width, face.height), false);
  }
}

}  // namespace

void move_row(const Canvas& canvas, Box box, const View& view, const wire::PlottedOffer& offer) {
  const bool own = offer.by == view.side;
  const std::string whose = own ? "advice.move.own" : "advice.move.other";
  const std::string kind = offer.move ? name_of(*offer.move) : "first";
  canvas.mark(whose + '.' + kind, box);
  draw_marker(canvas, box.cut_left(20, 4).cut_top(19).centre(), own ? Marker::own : Marker::other);
  Box top = box.cut_top(19);
  const Box points = top.cut_right(124);
  canvas.text(top, canvas.say(whose, {{"move", canvas.say("advice.move." + kind)}}), {Font::small_strong});
  canvas.text(points,
              canvas.say(points_key(view, "advice.move.points"), {{"points", format_score(offer.at.own)}}),
              {Font::small, theme::muted, Align::right});
  canvas.text(box.cut_top(19), canvas.say(whose + '.' + kind), {Font::small, theme::muted});
}

void moves_tab(const Canvas& canvas, Box box, const View& view, const wire::Advice& advice) {
  constexpr float pitch = move_row_height + 9;
  const std::string hint = advice.offers.empty() ? "advice.moves.none"
                           : view.secret         ? "advice.moves.hint.estimated"
                                                 : "advice.moves.hint";
  box.cut_top(canvas.paragraph(Box(box).cut_top(40), canvas.say(hint), {Font::small, theme::muted}), 6);
  canvas.layer("advice.moves", box, pitch * advice.offers.size(), [&](Box all) {
    for (auto offer = advice.offers.rbegin(); offer != advice.offers.rend(); ++offer) {
      Box row = all.cut_top(pitch);
      canvas.fill(row.cut_top(1, 4), theme::line);
      move_row(canvas, row, view, *offer);
    }
  });
}

void estimate_tab(const Canvas& canvas, Box box, const View& view, const wire::Advice& advice) {
  canvas.mark("advice.estimate", box);
  canvas.text(box.cut_top(24), canvas.say(view.game ? "task.advice.estimate" : "advice.estimate"),
              {Font::strong});
  canvas.paragraph(box.cut_top(38, 8), canvas.say("advice.estimate.hint"), {Font::small, theme::muted});
  if (advice.estimate.empty()) return;
  if (view.brief) estimated_weights(canvas, box, view.brief->domain, advice.estimate);
  if (view.game) estimated_goals(canvas, box, view, advice.estimate);
}

}  // namespace ctlab::client
