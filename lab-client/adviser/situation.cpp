// One's own side of the problem, as it is shown before the first offer.
#include <algorithm>

#include "lab-client/adviser/parts.hpp"
#include "lab-client/panels/panels.hpp"
#include "lab-client/ui/palette.hpp"

namespace ctlab::client {
namespace {

struct Stake {
  const Issue* issue = nullptr;
  int best = 0;      ///< The place of the best value.
  Score points = 0;  ///< Between the best value and the worst.
};

std::vector<Stake> stakes_of(const Brief& brief, bool ranked) {
  std::vector<Stake> stakes(brief.domain.issues().size());
  for (std::size_t i = 0; i < stakes.size(); ++i) {
    const std::vector<double>& worth = brief.own.evaluations[i];
    const auto best = std::max_element(worth.begin(), worth.end());
    const double range = *best - *std::min_element(worth.begin(), worth.end());
    stakes[i] = {&brief.domain.issues()[i], static_cast<int>(best - worth.begin()),
                 brief.own.weights[i] * range * brief.points};
  }
  if (ranked) {
    std::stable_sort(stakes.begin(), stakes.end(),
                     [](const Stake& a, const Stake& b) { return a.points > b.points; });
  }
  return stakes;
}

/// `most` is the greatest stake; none leaves out the meter, which is the adviser's.
void stake_row(const Canvas& canvas, Box row, const Stake& stake, std::optional<Score> most) {
  canvas.mark("stake", row);
  canvas.fill(row.cut_top(1, 3), theme::line);
  Box right = row.cut_right(row.width * 0.38F, theme::gap);
  canvas.text(row.cut_top(21), stake.issue->name, {Font::strong});
  canvas.text(row.cut_top(19),
              stake.points > 0
                  ? canvas.say("prepare.best-value", {{"value", stake.issue->values[stake.best]}})
                  : canvas.say("prepare.any-value"),
              {Font::small, theme::muted});
  canvas.text(right.cut_top(21, 4), canvas.say("prepare.stake", {{"points", format_score(stake.points)}}),
              {Font::small, theme::text, most ? Align::left : Align::right});
  if (most) draw_meter(canvas, right.cut_top(9), *most > 0 ? stake.points / *most : 0, theme::accent);
}

void issues_situation(const Canvas& canvas, Box box, const View& view, bool advised) {
  constexpr float row_height = 48;
  const Brief& brief = *view.brief;
  struct Passage {
    std::string text;
    Style style;
    float gap_after;
  };
  const std::string& role = brief.roles[view.side];
  std::vector<Passage> passages{
      {brief.title, {Font::heading}, 0},
      {role.empty() ? "" : canvas.say("prepare.role", {{"role", role}}), {Font::strong, theme::accent}, 4},
      {brief.story, {Font::small}, 6},
      {brief.note, {Font::small}, 10},
      {canvas.say(advised ? "prepare.matters" : "prepare.issues"), {Font::heading}, advised ? 0.F : 6.F},
      {advised ? canvas.say("prepare.matters.hint") : "", {Font::small, theme::muted}, 6}};
  std::erase_if(passages, [](const Passage& passage) { return passage.text.empty(); });
  const std::vector<Stake> stakes = stakes_of(brief, advised);

  const Box inside = card(canvas, box);
  const float width = inside.width - Canvas::scrollbar_width;
  float height = row_height * stakes.size();
  for (const Passage& passage : passages)
    height += canvas.height_of(passage.text, passage.style.font, width) + passage.gap_after;
  canvas.layer("situation", inside, height, [&](Box all) {
    all.width = width;
    for (const Passage& passage : passages)
      all.cut_top(canvas.paragraph(all, passage.text, passage.style), passage.gap_after);
    for (const Stake& stake : stakes)
      stake_row(canvas, all.cut_top(row_height), stake,
                advised ? std::optional(stakes[0].points) : std::nullopt);
  });
}

void trails_situation(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  const Game& game = *view.game;
  const Palette palette(game);
  const bool advised = round.page.advised;
  std::optional<Route>& route = round.state.adviser.route;
  if (advised && !route) route = suggest_routes(game, view.side, game.players[view.side].chips, 1)[0];

  Box rows = card(canvas, box.cut_bottom(advised ? 120 : 88, theme::gap));
  const auto chips_row = [&](const std::string& key, const Chips& chips, Font font) {
    Box row = rows.cut_top(32).inset(0, 3);
    canvas.mark(key, row);
    canvas.text(row.cut_left(220, 8), canvas.say(key), {font});
    draw_chips(canvas, row, chips, palette);
  };
  chips_row("task.exchange.own", game.players[view.side].chips, Font::body);
  chips_row("task.exchange.other", game.players[other(view.side)].chips, Font::body);
  RoundState shown;
  if (advised) {
    if (route->missing.empty()) {
      canvas.text(rows, canvas.say("task.prepare.complete"), {Font::strong});
    } else {
      chips_row("task.prepare.missing", route->missing, Font::strong);
    }
    shown.finding = Finding{.side = view.side, .chips = game.players[view.side].chips, .routes = {*route}};
  }
  board_panel(canvas, box, Round{round.page, shown});
}

void table_situation(const Canvas& canvas, Box box, const View& view) {
  constexpr int bars = 12;
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(26), canvas.say("prepare.range"), {Font::heading});
  canvas.paragraph(inside.cut_top(40, 16), canvas.say("prepare.range.hint"), {Font::small, theme::muted});
  const auto [worst, best] =
      std::minmax_element(view.options.begin(), view.options.end(),
                          [](const Option& a, const Option& b) { return a.own < b.own; });
  const auto share = [low = worst->own, high = best->own](Score score) {
    return high > low ? static_cast<float>(std::clamp((score - low) / (high - low), 0.0, 1.0)) : 0.5F;
  };
  std::vector<int> counts(bars);
  for (const Option& option : view.options)
    ++counts[std::min(bars - 1, static_cast<int>(share(option.own) * bars))];
  const int most = *std::max_element(counts.begin(), counts.end());

  const Box ends = inside.cut_bottom(26);
  canvas.text(ends, format_score(worst->own), {Font::strong});
  canvas.text(ends, canvas.say("advice.plot.own"), {Font::small, theme::muted, Align::centre});
  canvas.text(ends, format_score(best->own), {Font::strong, theme::text, Align::right});
  canvas.fill(inside.cut_bottom(1), theme::edge);
  const float x = inside.x + inside.width * share(view.course->no_deal);
  canvas.fill({x - 1, inside.y + 12, 2, inside.height - 12}, theme::caution);
  const Box flag = inside.cut_top(26, 24);
  pill(canvas, {std::clamp(x - 36, flag.x, flag.right() - 72), flag.y, 72, flag.height},
       canvas.say("advice.plot.no-deal"), {Font::small_strong, theme::caution, Align::centre},
       theme::caution_wash);
  for (int i = 0; i < bars; ++i) {
    if (counts[i] == 0) continue;
    Box column = inside.column(i, bars, 4);
    canvas.fill(column.cut_bottom(column.height * counts[i] / most), rgb(0x2F55A4, 170), 3);
    canvas.text(column.cut_bottom(20), std::to_string(counts[i]), {Font::small, theme::muted, Align::centre});
  }
}

}  // namespace

void situation_panel(const Canvas& canvas, Box box, Round& round) {
  if (round.view().brief) {
    issues_situation(canvas, box, round.view(), round.page.advised);
  } else if (round.view().game) {
    trails_situation(canvas, box, round);
  } else {
    table_situation(canvas, box, round.view());
  }
}

}  // namespace ctlab::client
