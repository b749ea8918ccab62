// From the values of an axis to pixels, with round ticks.
#pragma once

#include "analysis/figures/plot.hpp"

namespace ctlab::plot {

struct Tick {
  double value = 0;
  std::string label;
};

struct Scale {
  Range values;
  Range pixels;  ///< Of `values.low` and `values.high`.
  std::vector<Tick> ticks;

  [[nodiscard]] double operator()(double value) const {
    return pixels.low + (value - values.low) / (values.high - values.low) * (pixels.high - pixels.low);
  }
};

/// Reaches all finite `values`, with at most about `ticks` ticks. The caller sets the pixels.
[[nodiscard]] Scale make_scale(const Axis& axis, std::vector<double> values, int ticks);

}  // namespace ctlab::plot
