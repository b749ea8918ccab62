// The chart of outcomes: own score upwards, and the other side's utility to the right.
#include <algorithm>
#include <cmath>

#include "lab-client/adviser/parts.hpp"

namespace ctlab::client {
namespace {

using wire::Plotted;

struct PlotAxes {
  Box box;
  Score low = 0;
  Score high = 1;
  Score step = 1;

  [[nodiscard]] float y(Score own) const {
    return box.bottom() - box.height * static_cast<float>((own - low) / (high - low));
  }
  [[nodiscard]] Point at(const Plotted& point) const {
    return {box.x + box.width * static_cast<float>(std::clamp(point.other, 0.0, 1.0)), y(point.own)};
  }
};

struct PlotMark {
  const Plotted* point = nullptr;
  Marker marker = Marker::outcome;
  float scale = 1;
};

/// In the order of drawing, so the most telling come last.
std::vector<PlotMark> plot_marks(const Round& round, const wire::Advice& advice) {
  std::vector<PlotMark> marks;
  marks.reserve(advice.outcomes.size() + advice.frontier.size() + advice.offers.size() + 3);
  for (const Plotted& point : advice.outcomes) marks.push_back({&point, Marker::outcome});
  for (const Plotted& point : advice.frontier) marks.push_back({&point, Marker::frontier});
  if (advice.nash) marks.push_back({&*advice.nash, Marker::nash, 1.25F});
  if (advice.kalai) marks.push_back({&*advice.kalai, Marker::kalai, 1.35F});
  for (std::size_t i = 0; i < advice.offers.size(); ++i) {
    const wire::PlottedOffer& offer = advice.offers[i];
    const bool latest = i + 2 >= advice.offers.size();
    marks.push_back(
        {&offer.at, offer.by == round.view().side ? Marker::own : Marker::other, latest ? 1.1F : 0.62F});
  }
  if (round.page.advice && advice.counsel && advice.counsel->bid)
    marks.push_back({&*advice.counsel->bid, Marker::bid});
  return marks;
}

/// With round ticks.
PlotAxes plot_axes(Box box, const std::vector<PlotMark>& marks, Score no_deal, AdviserState& state) {
  auto [low, high] = state.span.value_or(std::pair{no_deal, no_deal});
  for (const PlotMark& mark : marks) {
    low = std::min(low, mark.point->own);
    high = std::max(high, mark.point->own);
  }
  state.span = {low, high};
  constexpr double slack = 1e-6;
  if (high - low < slack) high = low + 1;
  const double step = round_step((high - low) / 6);
  return {box, std::floor(low / step + slack) * step, std::ceil(high / step - slack) * step, step};
}

void draw_plot_ground(const Canvas& canvas, const PlotAxes& axes, Box frame, Score no_deal) {
  const float floor = axes.y(no_deal);
  canvas.fill({frame.x, floor, frame.width, frame.bottom() - floor},
              mix(theme::caution_wash, theme::white, 0.45F));
  for (long tick = 0; tick <= std::lround((axes.high - axes.low) / axes.step); ++tick) {
    const Score own = axes.low + tick * axes.step;
    canvas.fill({frame.x, axes.y(own), frame.width, 1}, theme::page);
    canvas.text({frame.x - 34, axes.y(own) - 8, 30, 16}, format_score(own),
                {Font::tag, theme::muted, Align::right});
  }
  canvas.outline(frame, theme::line, 0);
  for (int dash = 0; dash < static_cast<int>(frame.width / 9); ++dash)
    canvas.fill({frame.x + 2 + dash * 9, floor - 0.5F, 5, 1.4F}, theme::caution);
}

void draw_plot_lines(const Canvas& canvas, const PlotAxes& axes, const wire::Advice& advice, Side side) {
  for (std::size_t i = 1; i < advice.frontier.size(); ++i)
    canvas.stroke({axes.at(advice.frontier[i - 1]), axes.at(advice.frontier[i])}, ink_of(Marker::frontier),
                  1.4F);
  BySide<std::optional<Point>> before;
  for (const wire::PlottedOffer& offer : advice.offers) {
    const Point at = axes.at(offer.at);
    const Ink ink = ink_of(offer.by == side ? Marker::own : Marker::other);
    if (const std::optional<Point>& from = before[offer.by])
      canvas.stroke({*from, at}, mix(ink, theme::white, 0.3F), 1.8F);
    before[offer.by] = at;
  }
}

/// A large marker is easier to hit than the dots around it.
const Plotted* nearest_mark(const std::vector<PlotMark>& marks, const PlotAxes& axes, Point pointer) {
  const Plotted* nearest = nullptr;
  float least = 20;
  for (const PlotMark& mark : marks) {
    const Point away = axes.at(*mark.point) - pointer;
    const bool dot = mark.marker == Marker::outcome || mark.marker == Marker::frontier;
    const float distance = std::hypot(away.x, away.y) - (dot ? 0 : 3);
    if (distance > least) continue;
    least = distance;
    nearest = mark.point;
  }
  return nearest;
}

void draw_key_entry(const Canvas& canvas, Box box, Marker marker) {
  const Point at = box.cut_left(20, 4).centre();
  if (marker == Marker::frontier) canvas.stroke({at - Point{9, 0}, at + Point{9, 0}}, ink_of(marker), 1.4F);
  draw_marker(canvas, at, marker, marker == Marker::draft ? 0.62F : marker == Marker::kalai ? 0.8F : 1);
  canvas.text(box, canvas.say("advice.key." + name_of(marker)), {Font::small, theme::muted});
}

void draw_plot_key(const Canvas& canvas, Box box, const wire::Advice& advice) {
  const float height = box.height / 4;
  for (int first = 0; first < 8; first += 2) {
    const Box row = box.cut_top(height);
    if (static_cast<Marker>(first) == Marker::nash && !advice.nash && !advice.kalai) {
      canvas.text(row, canvas.say("advice.key.no-solutions"), {Font::small, theme::caution});
      continue;
    }
    for (const int i : {0, 1}) draw_key_entry(canvas, row.column(i, 2, 6), static_cast<Marker>(first + i));
  }
}

void draw_plot_labels(const Canvas& canvas, Box top, Box bottom, const Round& round) {
  const View& view = round.view();
  const Style label{Font::tag, theme::muted};
  const bool shrinks = view.course->discount.factor < 1;
  top.cut_left(
      canvas.text(top,
                  canvas.say(points_key(view, shrinks ? "advice.plot.own.undiscounted" : "advice.plot.own")),
                  label),
      8);
  if (round.drafting())
    canvas.text(top, canvas.say("advice.plot.hint"), {Font::tag, theme::accent, Align::right});
  const Point tip = bottom.cut_right(20, 4).centre() + Point{8, 0};
  canvas.stroke({tip - Point{16, 0}, tip}, theme::muted, 1.4F);
  canvas.stroke({tip + Point{-4, -4}, tip, tip + Point{-4, 4}}, theme::muted, 1.4F);
  canvas.text(bottom, canvas.say(view.secret ? "advice.plot.other.estimated" : "advice.plot.other"),
              {Font::tag, theme::muted, Align::right});
}

void draw_plot_terms(const Canvas& canvas, Box box, const View& view, const wire::Advice& advice,
                     const Plotted& point) {
  canvas.fill(box, theme::white, theme::radius);
  canvas.outline(box, theme::text, theme::radius);
  canvas.mark("plot.terms", box);
  box = box.inset(10, 6);
  // These two often lie under another marker.
  const Box solutions = box.cut_bottom(20, 2);
  if (advice.nash == point) draw_key_entry(canvas, solutions.column(0, 2, 6), Marker::nash);
  if (advice.kalai == point)
    draw_key_entry(canvas, solutions.column(advice.nash == point ? 1 : 0, 2, 6), Marker::kalai);
  canvas.text(box.cut_top(20, 3),
              canvas.say(points_key(view, view.secret ? "advice.plot.point.estimated" : "advice.plot.point"),
                         {{"points", format_score(point.own)}, {"share", whole_percent(point.other)}}),
              {Font::small_strong});
  if (has_terms_to_show(view)) draw_terms(canvas, view.brief ? box : box.cut_top(28), view, point.terms);
}

void draw_plot_marks(const Canvas& canvas, const PlotAxes& axes, const std::vector<PlotMark>& marks,
                     const std::optional<Terms>& draft) {
  const Plotted* chosen = nullptr;
  for (const PlotMark& mark : marks) {
    const Point at = axes.at(*mark.point);
    draw_marker(canvas, at, mark.marker, mark.scale);
    if (mark.marker != Marker::outcome) canvas.mark("plot." + name_of(mark.marker), Box::around(at, 8, 8));
    if (draft == mark.point->terms) chosen = mark.point;
  }
  if (chosen == nullptr) return;
  draw_marker(canvas, axes.at(*chosen), Marker::draft);
  canvas.mark("plot.draft", Box::around(axes.at(*chosen), 8, 8));
}

}  // namespace

void plot_tab(const Canvas& canvas, Box box, Round& round, const wire::Advice& advice) {
  const View& view = round.view();
  const Score no_deal = view.course->no_deal;
  // The terms under the pointer take the place of the key, so that they hide none of the chart.
  // Below tips the latest move, which has a tab of its own, makes room for the chart.
  const bool low = box.height < 300;
  const Box below = box.cut_bottom(low ? 80 : 72 + 6 + move_row_height, 2);
  const Box top = box.cut_top(18, 1);
  draw_plot_labels(canvas, top, box.cut_bottom(18), round);
  box.cut_left(34);

  const std::vector<PlotMark> marks = plot_marks(round, advice);
  const PlotAxes axes = plot_axes(box.inset(12, 10), marks, no_deal, round.state.adviser);
  draw_plot_ground(canvas, axes, box, no_deal);
  draw_plot_lines(canvas, axes, advice, view.side);
  draw_plot_marks(canvas, axes, marks, draft_of(round.state.thinking, view));
  const float flag = axes.y(no_deal) + (axes.y(no_deal) + 18 > box.bottom() ? -17 : 2);
  pill(canvas, {box.x + 3, flag, 120, 15}, canvas.say("advice.plot.no-deal"), {Font::tag, theme::caution},
       theme::caution_wash);

  const Touch touch = canvas.touch("plot.area", box);
  const Plotted* pointed =
      touch.hovered || touch.clicked ? nearest_mark(marks, axes, canvas.pointer()) : nullptr;
  if (pointed != nullptr) {
    canvas.ring(axes.at(*pointed), 8, theme::text, 1);
    draw_plot_terms(canvas, below, view, advice, *pointed);
    if (touch.clicked && round.drafting()) set_draft(round.state.thinking, view, pointed->terms);
    return;
  }
  Box key = below;
  draw_plot_key(canvas, key.cut_top(72, 2), advice);
  if (low || advice.offers.empty()) return;
  canvas.fill(key.cut_top(1, 3), theme::line);
  move_row(canvas, key, view, advice.offers.back());
}

}  // namespace ctlab::client
