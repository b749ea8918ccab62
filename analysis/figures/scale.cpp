#include "analysis/figures/scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ctlab::plot {

namespace {

/// The least of 1, 2 or 5 times a power of ten that is no smaller than `least`.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

std::string tick_label(double value, double step, bool percent) {
  const double unit = percent ? 100 : 1;
  const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step * unit) - 1e-9)));
  return fmt::format("{}{:.{}f}{}", value < 0 ? "−" : "", std::abs(value) * unit, decimals,
                     percent ? "%" : "");
}

}  // namespace

Scale make_scale(const Axis& axis, std::vector<double> values, int ticks) {
  Scale scale;
  if (!axis.categories.empty()) {
    scale.values = {-0.5, axis.categories.size() - 0.5};
    for (const std::string& name : axis.categories)
      scale.ticks.push_back({static_cast<double>(scale.ticks.size()), name});
    return scale;
  }
  values.insert(values.end(), axis.include.begin(), axis.include.end());
  for (const Guide& guide : axis.guides) values.push_back(guide.value);
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) values = {0, 1};
  double low = std::ranges::min(values);
  double high = std::ranges::max(values);
  if (high - low <= 1e-9 * std::abs(high)) {
    const double half = axis.whole || high == 0 ? 1 : std::abs(high) / 10;
    low -= half;
    high += half;
  }
  const double margin = 0.05 * (high - low);
  scale.values = {low - margin, high + margin};
  const double step = std::max(round_step((high - low) / ticks), axis.whole ? 1.0 : 0.0);
  for (long long i = std::llround(std::ceil(scale.values.low / step)); i * step <= scale.values.high; ++i)
    scale.ticks.push_back({i * step, tick_label(i * step, step, axis.percent)});
  return scale;
}

}  // namespace ctlab::plot
