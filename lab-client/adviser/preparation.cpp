// The private preparation: what one can hope for, what one can fall back on, and how long one has.
#include <algorithm>

#include "game/payoffs.hpp"
#include "lab-client/adviser/parts.hpp"
#include "lab-client/preferences/notes.hpp"

namespace ctlab::client {
namespace {

Score best_own_score(const View& view) {
  if (view.brief)
    return own_score(view, Bid{favourite_outcome(view.brief->domain, view.brief->own)}).value_or(0);
  Score best = view.course->no_deal;
  for (const Option& option : view.options) best = std::max(best, option.own);
  if (view.options.empty() && view.game) {
    for (const BySide<Points>& scores : solve(*view.game).scores)
      best = std::max<Score>(best, scores[view.side]);
  }
  return best;
}

void position_figure(const Canvas& canvas, Box box, const std::string& key, Score points, Ink ink) {
  canvas.fill(box, theme::well, theme::radius);
  canvas.mark(key, box);
  box = box.inset(8, 6);
  canvas.text(box.cut_bottom(20), canvas.say(key), {Font::small, theme::muted, Align::centre});
  canvas.text(box, format_score(points), {Font::display, ink, Align::centre});
}

std::string deadline_words(const Canvas& canvas, const Course& course) {
  std::string lines;
  if (course.turns > 0) lines += canvas.say("prepare.turns", {{"count", std::to_string(course.turns)}}) + ' ';
  if (course.time_limit > 0)
    lines += canvas.say("prepare.time", {{"time", format_clock(course.time_limit)}}) + ' ';
  return lines + canvas.say("prepare.deadline");
}

std::string delay_words(const Canvas& canvas, const Course& course, Score best) {
  const auto shrinks = [&](const char* key, Score now) {
    return canvas.say(key, {{"now", format_score(now)}, {"then", format_score(course.discount.of(now, 1))}});
  };
  if (course.discount.of(best, 1) >= best) return canvas.say("prepare.no-delay");
  const bool both = course.discount.of(course.no_deal, 1) < course.no_deal;
  return shrinks("prepare.delay", best) +
         (both ? ' ' + shrinks("prepare.delay.no-deal", course.no_deal) : "");
}

void position_card(const Canvas& canvas, Box box, const Course& course, Score best) {
  Box inside = card(canvas, box);
  canvas.text(inside.cut_top(26, 6), canvas.say("prepare.position"), {Font::heading});
  const Box figures = inside.cut_top(82, 10);
  position_figure(canvas, figures.column(0, 2, 8), "prepare.best", best, theme::accent);
  position_figure(canvas, figures.column(1, 2, 8), "prepare.no-deal", course.no_deal, theme::text);
  const std::pair<Icon, std::string> facts[] = {
      {Icon::attention, canvas.say("prepare.floor", {{"points", format_score(course.no_deal)}})},
      {Icon::clock, deadline_words(canvas, course)},
      {Icon::arrow, delay_words(canvas, course, best)}};
  const auto height_of = [&](const std::string& fact, Font font) {
    return std::min(canvas.height_of(fact, font, inside.width - 32), 66.F);
  };
  float needed = 0;
  for (const auto& fact : facts) needed += height_of(fact.second, Font::body) + 8;
  const Font font = needed <= inside.height + 8 ? Font::body : Font::small;
  for (const auto& [icon, fact] : facts) {
    Box row = inside.cut_top(height_of(fact, font), 8);
    badge(canvas, row.cut_left(22, 10).cut_top(20).centre(), 11, icon, theme::accent, theme::accent_wash);
    canvas.paragraph(row, fact, {font});
  }
}

}  // namespace

void preparation_page(const Canvas& canvas, Box box, Round& round) {
  const View& view = round.view();
  std::optional<Score>& best = round.state.adviser.best;
  if (!best) best = best_own_score(view);

  Box right = box.cut_right(box.width * 0.42F, theme::gap);
  situation_panel(canvas, box, round);
  if (button(canvas, "prepare.ready", right.cut_bottom(theme::button_height, theme::gap),
             canvas.say("prepare.ready"), Look::primary, round.can_send)) {
    round.action = wire::Continue{};
  }
  position_card(canvas, right.cut_top(right.height * 0.6F, theme::gap), *view.course, *best);
  Box inside = card(canvas, right);
  canvas.text(inside.cut_top(26, 4), canvas.say("prepare.adviser"), {Font::heading});
  canvas.paragraph(inside, canvas.say(view.secret ? "prepare.adviser.secret" : "prepare.adviser.open"));
}

}  // namespace ctlab::client
