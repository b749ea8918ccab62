// A figure as data, drawn as a standalone SVG. Every text is escaped, and what is not finite is left out.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ctlab::plot {

struct Range {
  double low = 0;
  double high = 0;
};

struct Point {
  double x = 0;
  double y = 0;
  std::optional<Range> y_interval;  ///< A whisker, or on a line a band.
  std::optional<Range> x_interval;
};

enum class Mark {
  points,
  line,   ///< With a marker at each point.
  curve,  ///< A line without markers.
  bars,   ///< Upright, from zero. The bars of several series stand side by side.
  arrow,  ///< From the first point to the last, without markers.
};

struct Series {
  std::string name;  ///< For the legend, which has each name once; empty for no entry.
  Mark mark = Mark::points;
  int style = 0;        ///< Picks a colour that the colour-blind can tell apart, and a shape; -1 is grey.
  bool hollow = false;  ///< Open markers and bars, and dashed lines.
  std::vector<Point> points;
};

/// A dashed line across the panel, such as chance or 80% power.
struct Guide {
  double value = 0;
  std::string label;
};

struct Axis {
  std::string label;
  /// Names for the values 0, 1, 2... in place of a scale; on the y axis from the top. Series are set a little
  /// apart within a category.
  std::vector<std::string> categories;
  std::vector<double> include;  ///< Values that the scale must reach, besides the data.
  std::vector<Guide> guides;
  bool percent = false;  ///< Fractions are shown as percentages.
  bool whole = false;    ///< Ticks only at whole numbers.
};

struct Panel {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;
};

struct Plot {
  std::string description;  ///< For those who cannot see it.
  std::vector<Panel> panels;
  int columns = 1;
  double panel_height = 320;  ///< In pixels, of a figure that is 800 wide.
  bool share_x = false;       ///< All panels have one scale.
  bool share_y = false;
  std::string stamp;  ///< Small, in the lower left corner.
};

[[nodiscard]] std::string render_svg(const Plot& plot);

}  // namespace ctlab::plot
