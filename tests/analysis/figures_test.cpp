#include <limits>

#include "analysis/figures/canvas.hpp"
#include "analysis/figures/scale.hpp"
#include "tests/support/catch.hpp"

using namespace ctlab;

namespace {

std::vector<std::string> tick_labels(const plot::Axis& axis, const std::vector<double>& values) {
  std::vector<std::string> labels;
  for (const plot::Tick& tick : plot::make_scale(axis, values, 4).ticks) labels.push_back(tick.label);
  return labels;
}

}  // namespace

TEST_CASE("an axis has round ticks, also for a single value") {
  using Labels = std::vector<std::string>;
  CHECK(tick_labels({}, {-21, 58}) == Labels{"−20", "0", "20", "40", "60"});
  CHECK(tick_labels({}, {0.01, 0.05}) == Labels{"0.01", "0.02", "0.03", "0.04", "0.05"});
  CHECK(tick_labels({.include = {0, 1}, .percent = true}, {0.3}) == Labels{"0%", "50%", "100%"});
  CHECK(tick_labels({.whole = true}, {1}) == Labels{"0", "1", "2"});
}

TEST_CASE("a long name keeps both ends, and whole letters") {
  CHECK(plot::shortened("task", 100) == "task");
  CHECK(plot::shortened("ééééééééééééééé1", 60) == "ééé…éé1");
}

TEST_CASE("a plot escapes its texts and leaves out what is not finite") {
  constexpr double endless = std::numeric_limits<double>::infinity();
  const plot::Series series{"<b>\x01", plot::Mark::points, 0, false, {{1, 2, {{0, endless}}}, {2, endless}}};
  const std::string svg = plot::render_svg({.panels = {{.series = {series}}}});
  CHECK_THAT(svg, Mentions(">&#60;b&#62; <") && !Mentions("<b>") && !Mentions("inf") && !Mentions("nan"));
  // The one point is in the middle of a frame that reaches from 8 below the legend to 30 above the bottom.
  CHECK_THAT(svg, Mentions(" 179.0) scale(1)"));
}
