#include "analysis/figures/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/figures/canvas.hpp"
#include "analysis/figures/scale.hpp"

namespace ctlab::plot {

namespace {

constexpr double figure_width = 800;
constexpr std::string_view grid_color = "#e6e9ed";
constexpr std::string_view axis_color = "#55616f";
constexpr std::string_view dashed = R"(stroke-dasharray="5 4")";

bool drawable(const std::optional<Range>& range) {
  return range && std::isfinite(range->low) && std::isfinite(range->high);
}

Plot without_undrawable(Plot plot) {
  for (Panel& panel : plot.panels) {
    for (Series& series : panel.series) {
      std::erase_if(series.points, [](const Point& at) { return !std::isfinite(at.x + at.y); });
      for (Point& point : series.points) {
        if (!drawable(point.x_interval)) point.x_interval.reset();
        if (!drawable(point.y_interval)) point.y_interval.reset();
      }
    }
  }
  return plot;
}

std::vector<double> values_along(const Plot& plot, const Panel& own, bool upright) {
  std::vector<double> values;
  for (const Panel& panel : plot.panels) {
    if (&panel != &own && !(upright ? plot.share_y : plot.share_x)) continue;
    for (const Series& series : panel.series) {
      if (upright && series.mark == Mark::bars) values.push_back(0);
      for (const Point& point : series.points) {
        values.push_back(upright ? point.y : point.x);
        if (const auto& range = upright ? point.y_interval : point.x_interval)
          values.insert(values.end(), {range->low, range->high});
      }
    }
  }
  return values;
}

class PanelDrawing {
 public:
  PanelDrawing(const Plot& plot, const Panel& panel, Spot corner, double width)
      : panel_(panel),
        corner_(corner),
        x_(make_scale(panel.x, values_along(plot, panel, false), std::clamp<int>(width / 60, 4, 10))),
        y_(make_scale(panel.y, values_along(plot, panel, true), plot.panel_height > 280 ? 8 : 6)) {
    double labels = 2 * text_size;
    for (Tick& tick : y_.ticks) {
      tick.label = shortened(tick.label, 0.42 * width);
      labels = std::max(labels, text_width(tick.label));
    }
    x_.pixels = {corner.x + labels + (panel.y.label.empty() ? 14 : 36), corner.x + width - 16};
    bottom_ = corner.y + plot.panel_height - (panel.x.label.empty() ? 30 : 52);
    top_ = corner.y + (panel.title.empty() ? 8 : 30);
    y_.pixels = panel.y.categories.empty() ? Range{bottom_, top_} : Range{top_, bottom_};
  }

  std::string draw() {
    draw_axes();
    draw_guides();
    for (std::size_t i = 0; i < panel_.series.size(); ++i) draw_series(i);
    return svg_ + markers_;
  }

 private:
  void draw_axes() {
    const auto [left, right] = x_.pixels;
    svg_ += svg_text({left, corner_.y + 14}, shortened(panel_.title, (right - left) / 1.1), "start",
                     R"(font-weight="600")");
    for (const Tick& tick : y_.ticks) {
      svg_ += svg_line({left, y_(tick.value)}, {right, y_(tick.value)}, grid_color);
      svg_ += svg_text({left - 7, y_(tick.value)}, tick.label, "end");
    }
    for (const Tick& tick : x_.ticks) {
      const double x = x_(tick.value);
      const bool named = !panel_.x.categories.empty();
      svg_ += svg_line({x, bottom_}, {x, bottom_ + 4}, axis_color);
      svg_ += svg_text({x, bottom_ + 15}, named ? shortened(tick.label, x_(1) - x_(0) - 2) : tick.label,
                       "middle");
    }
    svg_ += svg_line({left, bottom_}, {right, bottom_}, axis_color);
    svg_ += svg_line({left, bottom_}, {left, top_}, axis_color);
    svg_ += svg_text({(left + right) / 2, bottom_ + 36}, panel_.x.label, "middle");
    svg_ += svg_text({-(top_ + bottom_) / 2, corner_.x + 13}, panel_.y.label, "middle",
                     R"svg(transform="rotate(-90)")svg");
  }

  void draw_guides() {
    constexpr std::string_view quiet = R"(font-size="12" fill="#55616f")";
    for (const auto& [value, label] : panel_.y.guides) {
      svg_ += svg_line({x_.pixels.low, y_(value)}, {x_.pixels.high, y_(value)}, axis_color, dashed);
      svg_ += svg_text({x_.pixels.high, y_(value) - 9}, label, "end", quiet);
    }
    for (const auto& [value, label] : panel_.x.guides) {
      svg_ += svg_line({x_(value), top_}, {x_(value), bottom_}, axis_color, dashed);
      svg_ += svg_text({x_(value) + 5, top_ + 6}, label, "start", quiet);
    }
  }

  /// Where a series stands within a category, and the room that it has there.
  [[nodiscard]] std::pair<double, double> slot(std::size_t index) const {
    const Mark mark = panel_.series[index].mark;
    const auto alike = [&](const Series& other) { return other.mark == mark; };
    const double count = std::ranges::count_if(panel_.series, alike);
    const double before = std::count_if(panel_.series.begin(), panel_.series.begin() + index, alike);
    // Bars along a scale are as far apart as their first two.
    const std::vector<Point>& points = panel_.series[index].points;
    const double step = panel_.x.categories.empty() && points.size() > 1 ? points[1].x - points[0].x : 0.8;
    const double room = mark == Mark::bars ? step / count : std::min(0.22, 0.7 / count);
    return {(before - (count - 1) / 2) * room, room};
  }

  void draw_series(std::size_t index) {
    Series series = panel_.series[index];
    const auto [shift, room] = slot(index);
    for (Point& point : series.points) {
      if (!panel_.x.categories.empty() || series.mark == Mark::bars) point.x += shift;
      if (!panel_.y.categories.empty()) point.y += shift;
    }
    if (series.points.empty()) return;
    if (series.mark == Mark::arrow) {
      svg_ += svg_arrow(spot(series.points.front()), spot(series.points.back()), series.style);
      return;
    }
    if (series.mark == Mark::line || series.mark == Mark::curve) draw_line(series);
    if (series.mark == Mark::curve) return;
    for (const Point& point : series.points) {
      if (series.mark == Mark::bars) {
        svg_ += svg_bar({x_(point.x - 0.45 * room), y_(0)}, {x_(point.x + 0.45 * room), y_(point.y)},
                        series.style, series.hollow);
      } else {
        markers_ += svg_marker(spot(point), series.style, series.hollow, series.mark == Mark::line ? 0.7 : 1);
      }
      if (series.mark != Mark::line || series.points.size() == 1) draw_whiskers(point, series);
    }
  }

  void draw_whiskers(const Point& point, const Series& series) {
    const Spot at = spot(point);
    const bool on_bar = series.mark == Mark::bars;
    const std::string_view color = on_bar ? "#1d2733" : color_of(series.style);
    const std::string_view stroke = on_bar ? "" : R"(stroke-width="2" opacity=".5")";
    if (const auto& range = point.y_interval)
      svg_ += svg_line({at.x, y_(range->low)}, {at.x, y_(range->high)}, color, stroke);
    if (const auto& range = point.x_interval)
      svg_ += svg_line({x_(range->low), at.y}, {x_(range->high), at.y}, color, stroke);
  }

  void draw_line(const Series& series) {
    std::string line;
    std::string band;
    for (const Point& point : series.points) {
      const auto corner = [&](double y) { return fmt::format("{:.1f},{:.1f} ", x_(point.x), y_(y)); };
      const Range range = point.y_interval.value_or(Range{point.y, point.y});
      line += corner(point.y);
      band.insert(0, corner(range.low)) += corner(range.high);
    }
    svg_ += fmt::format(
        "<polygon points=\"{0}\" fill=\"{1}\" opacity=\".12\"/>\n"
        "<polyline points=\"{2}\" fill=\"none\" stroke=\"{1}\" stroke-width=\"2\" {3}/>\n",
        band, color_of(series.style), line, series.hollow ? dashed : "");
  }

  [[nodiscard]] Spot spot(const Point& point) const { return {x_(point.x), y_(point.y)}; }

  const Panel& panel_;
  Spot corner_;
  Scale x_;
  Scale y_;
  double top_ = 0;
  double bottom_ = 0;
  std::string svg_;
  std::string markers_;  ///< Drawn last, so that no line hides one.
};

std::string legend_key(Spot at, const Series& series) {
  if (series.mark == Mark::bars)
    return svg_bar({at.x - 6, at.y - 6}, {at.x + 6, at.y + 6}, series.style, series.hollow);
  if (series.mark == Mark::points) return svg_marker(at, series.style, series.hollow);
  return svg_line({at.x - 11, at.y}, {at.x + 11, at.y}, color_of(series.style), R"(stroke-width="2")") +
         (series.mark == Mark::line ? svg_marker(at, series.style, series.hollow, 0.7) : "");
}

/// Returns its height.
double draw_legend(const Plot& plot, std::string& svg) {
  constexpr double margin = 12;
  constexpr double key_width = 26;
  std::set<std::string> seen;
  Spot at{margin, 14};
  for (const Panel& panel : plot.panels) {
    for (const Series& series : panel.series) {
      if (series.name.empty() || series.points.empty() || !seen.insert(series.name).second) continue;
      const std::string name = shortened(series.name, figure_width / 2 - 3 * key_width);
      const double width = key_width + text_width(name) + margin;
      if (at.x + width > figure_width) at = {margin, at.y + 21};
      svg += legend_key({at.x + 11, at.y}, series) + svg_text({at.x + key_width, at.y}, name, "start");
      at.x += width;
    }
  }
  return seen.empty() ? 0 : at.y + 16;
}

}  // namespace

std::string render_svg(const Plot& plot) {
  const Plot clean = without_undrawable(plot);
  std::string svg;
  const double top = draw_legend(clean, svg);
  const int count = static_cast<int>(clean.panels.size());
  const int columns = std::max(1, std::min(clean.columns, count));
  const double width = figure_width / columns;
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    svg += PanelDrawing(clean, clean.panels[i], {i % columns * width, top + row * clean.panel_height}, width)
               .draw();
  }
  const int rows = (count + columns - 1) / columns;
  const double height = top + rows * clean.panel_height + (clean.stamp.empty() ? 0 : 12);
  svg += svg_text({8, height - 10}, clean.stamp, "start", R"(font-size="11" fill="#9a5b00")");
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{2}\" "
      "fill=\"#1d2733\">\n<title>{3}</title>\n<rect width=\"{0}\" height=\"{1}\" "
      "fill=\"#fff\"/>\n{4}</svg>\n",
      figure_width, height, text_size, escaped(clean.description), svg);
}

}  // namespace ctlab::plot
