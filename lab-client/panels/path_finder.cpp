// Routes and the best position in reach, for either player and any chips. It never shows a score.
#include <algorithm>

#include "lab-client/panels/panels.hpp"
#include "lab-client/panels/pieces.hpp"
#include "lab-client/panels/traces.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

constexpr int routes_shown = 3;
constexpr float least_answer_row = 18;
/// Beside a negotiation's board, the panel is narrower than this.
constexpr float roomy_finder = 480;

bool has_exchange(const Round& round) {
  return exchange_asked(round.state.thinking, round.view()) != nullptr;
}

void ask_whom(const Canvas& canvas, Box box, Round& round) {
  Query& query = round.state.thinking.query;
  const std::optional<int> who =
      segments(canvas, box,
               {{"finder.own", canvas.say("who.you")},
                {"finder.other", canvas.say(box.width > 260 ? "who.other" : "who.other-short")}},
               query.for_other ? 1 : 0);
  if (!who || query.for_other == (who == 1)) return;
  query.for_other = who == 1;
  if (query.hand == Query::Hand::any) query.hand = Query::Hand::current;
}

void ask_hand(const Canvas& canvas, Box box, Round& round) {
  const std::string length = box.width < 400 ? ".short" : "";
  Query& query = round.state.thinking.query;
  if (query.hand == Query::Hand::after_exchange && !has_exchange(round)) query.hand = Query::Hand::current;
  const std::optional<int> hand =
      segments(canvas, box,
               {{"finder.current", canvas.say("task.finder.current" + length)},
                {"finder.after", canvas.say("task.finder.after" + length), has_exchange(round)},
                {"finder.any", canvas.say("task.finder.any" + length)}},
               static_cast<int>(query.hand));
  if (!hand) return;
  query.any_chips = chips_asked(round.state.thinking, round.view());
  query.hand = static_cast<Query::Hand>(*hand);
}

/// A count a colour, each with a minus and a plus. Pressing one turns the question into "any chips".
void ask_chips(const Canvas& canvas, Box& room, Round& round, const Palette& palette) {
  const std::vector<Color> colors = round.view().game->colors();
  const Chips chips = chips_asked(round.state.thinking, round.view());
  const bool roomy = room.width >= roomy_finder;
  const float key_width = roomy ? 34 : 15;
  constexpr int steppers_a_row = 4;
  const float height = colors.size() > steppers_a_row || !roomy ? 28 : 34;
  Box row;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    if (i % steppers_a_row == 0) row = room.cut_top(height, 4);
    const Color color = colors[i];
    Box box = row.column(static_cast<int>(i % steppers_a_row), steppers_a_row, roomy ? 8 : 3);
    const Box whole = box;
    for (const int change : {-1, 1}) {
      const std::string name = std::string(change < 0 ? "finder.less." : "finder.more.") + letter_of(color);
      const bool possible = change < 0 ? chips.count(color) > 0 : chips.total() < 2 * Game::max_chips;
      const Box place = change < 0 ? box.cut_left(key_width) : box.cut_right(key_width);
      const Box target = roomy ? place : whole.column(change < 0 ? 0 : 1, 2, 0);
      const Touch touch = canvas.touch(name, target, possible);
      if (touch.hovered) canvas.fill(target, theme::accent_wash, theme::radius);
      const Ink ink = possible ? theme::accent : theme::line;
      canvas.fill(place.centred(roomy ? 12 : 8, 2), ink);
      if (change > 0) canvas.fill(place.centred(2, roomy ? 12 : 8), ink);
      if (!touch.clicked) continue;
      Query& query = round.state.thinking.query;
      query.hand = Query::Hand::any;
      query.any_chips = chips;
      query.any_chips.add(color, change);
    }
    canvas.outline(whole, theme::line, theme::radius);
    box = box.centred(std::min(48.F, box.width), height);
    draw_chip(canvas, box.cut_left(roomy ? 24 : 20, 2).centre(), height / 2 - 4, palette[color]);
    canvas.text(box, std::to_string(chips.count(color)), {Font::strong, theme::text, Align::centre});
  }
}

/// A row of the answer, which a click draws on the board. Returns the room inside it.
Box answer_row(const Canvas& canvas, Box box, Round& round, std::optional<int> route) {
  const Touch touch = canvas.touch(route ? "finder.route." + std::to_string(*route + 1) : "finder.best", box);
  Query& query = round.state.thinking.query;
  if (touch.clicked) {
    query.route = route;
    round.state.dialogue.finder_used = true;
  }
  const bool chosen = query.route == route;
  if (chosen || touch.hovered) canvas.fill(box, chosen ? theme::accent_wash : theme::well, theme::radius - 2);
  Box inside = box.inset(box.width < roomy_finder ? 5 : 10, std::max(2.F, (box.height - 22) / 2));
  const Point dot = inside.cut_left(14, box.width < roomy_finder ? 5 : 10).centre();
  canvas.ring(dot, 7, chosen ? theme::accent : theme::faint, 1.5F);
  if (chosen) canvas.disc(dot, 3.8F, theme::accent);
  return inside;
}

/// The chips of a route in the order of its steps or, if they are too many, their number.
void route_steps(const Canvas& canvas, Box box, const Route& route, const Board& board,
                 const Palette& palette) {
  const std::size_t steps = route.path.size() - 1;
  const float pitch = std::min(box.height + 2, box.width / std::max<std::size_t>(steps, 1));
  if (pitch < 15) {
    canvas.text(box, canvas.say("task.finder.steps", {{"count", std::to_string(steps)}}), {Font::small});
    return;
  }
  for (std::size_t i = 1; i <= steps; ++i) {
    draw_chip(canvas, box.cut_left(pitch).centre(), pitch / 2 - 1, palette[board.at(route.path[i])]);
  }
}

void answer(const Canvas& canvas, Box box, Round& round, const Palette& palette) {
  const Finding& finding = *round.state.finding;
  const float height = std::min(36.F, box.height / (routes_shown + 1));
  const bool roomy = box.width >= roomy_finder;
  const float second_column = box.width * (roomy ? 0.48F : 0.46F);
  for (int i = 0; i < static_cast<int>(finding.routes.size()); ++i) {
    const Route& route = finding.routes[i];
    Box row = answer_row(canvas, box.cut_top(height), round, i);
    Box verdict = row.cut_right(second_column, 8);
    if (roomy) {
      canvas.text(row.cut_left(58, 4), canvas.say("task.finder.route", {{"number", std::to_string(i + 1)}}),
                  {Font::small_strong});
    }
    route_steps(canvas, row, route, round.view().game->board, palette);
    if (route.missing.empty()) {
      badge(canvas, verdict.cut_left(18, roomy ? 8 : 3).centre(), 14, Icon::tick, theme::text, 0);
      canvas.text(verdict, canvas.say("task.finder.complete"), {Font::small});
      continue;
    }
    draw_missing(canvas, verdict.cut_left(18, roomy ? 8 : 3).centre(), 18);
    verdict.cut_left(canvas.text(verdict, canvas.say("task.finder.missing"), {Font::small}), 8);
    draw_chips(canvas, verdict, route.missing, palette);
  }
  Box row = answer_row(canvas, box.cut_top(height), round, std::nullopt);
  Box verdict = row.cut_right(second_column, 8);
  canvas.text(row, canvas.say(roomy ? "task.finder.best" : "task.finder.best.short"), {Font::small_strong});
  draw_reach(canvas, verdict.cut_left(18, roomy ? 8 : 3).centre(), 16);
  const int distance = finding.best.distance;
  canvas.text(verdict,
              roomy || distance == 0
                  ? describe_distance(canvas, distance)
                  : canvas.say("task.off-goal.short", {{"distance", std::to_string(distance)}}),
              {Font::small});
}

}  // namespace

void path_finder_panel(const Canvas& canvas, Box box, Round& round) {
  const Game& game = *round.view().game;
  const Palette palette(game);
  Box inside = card(canvas, box);
  const bool roomy = inside.width >= roomy_finder;
  Box head = inside.cut_top(roomy ? 32 : 28, roomy ? 6 : 4);
  if (!round.view().secret)
    ask_whom(canvas, head.cut_right(head.width * (roomy ? 0.667F : 0.55F), theme::gap), round);
  canvas.text(head, canvas.say("task.finder.title"), {Font::heading});
  ask_hand(canvas, inside.cut_top(roomy ? 32 : 28, roomy ? 8 : 6), round);
  ask_chips(canvas, inside, round, palette);

  const Side side = side_asked(round.state.thinking, round.view());
  const Chips chips = chips_asked(round.state.thinking, round.view());
  Query& query = round.state.thinking.query;
  std::optional<Finding>& finding = round.state.finding;
  if (!finding || finding->side != side || finding->chips != chips) {
    finding = {side, chips, move_toward(game, side, chips), suggest_routes(game, side, chips, routes_shown)};
    if (query.route) query.route = 0;
  }
  inside.cut_top(4);
  // Under signals, two rows of colours leave a negotiation's Path Finder too little room.
  constexpr float least = least_answer_row * (routes_shown + 1);
  if (inside.height >= least) return answer(canvas, inside, round, palette);
  canvas.layer("routes", inside, least, [&](Box all) { answer(canvas, all, round, palette); });
}

}  // namespace ctlab::client
