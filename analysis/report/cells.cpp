#include "analysis/report/cells.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ctlab::cell {

std::string number(std::optional<double> value, int decimals) {
  if (!value || !std::isfinite(*value)) return "n/a";
  const double unit = std::pow(10, decimals);
  // Adding zero turns -0.0 into 0.0.
  return fmt::format("{:.{}f}", std::round(*value * unit) / unit + 0.0, decimals);
}

std::string share(int count, int of) {
  return of == 0 ? "0/0" : fmt::format("{}/{} ({})", count, of, percent(count, of));
}

std::string percent(double count, int of) { return of == 0 ? "n/a" : number(100 * count / of, 0) + "%"; }

std::string interval(std::optional<Interval> value, int decimals, double scale) {
  if (!value) return "n/a";
  return fmt::format("[{}, {}]", number(value->low * scale, decimals), number(value->high * scale, decimals));
}

std::string p_value(std::optional<double> value) {
  return value && *value < 0.001 ? "<0.001" : number(value, 3);
}

TableCell of_count(int count) { return {std::to_string(count), {{"", count}}}; }

TableCell of_number(std::optional<double> value, int decimals) {
  return {number(value, decimals), {{"", value}}};
}

TableCell of_share(int count, int of) {
  const auto fraction = of == 0 ? std::nullopt : std::optional(static_cast<double>(count) / of);
  return {share(count, of), {{"count", count}, {"of", of}, {"share", fraction}}};
}

TableCell of_fraction(std::optional<double> fraction) {
  return {fraction ? percent(*fraction, 1) : "n/a", {{"", fraction}}};
}

TableCell of_interval(std::optional<Interval> value, int decimals, double scale) {
  if (!value) return {"n/a", {{"low", std::nullopt}, {"high", std::nullopt}}};
  return {interval(value, decimals, scale), {{"low", value->low * scale}, {"high", value->high * scale}}};
}

TableCell of_p_value(std::optional<double> value) { return {p_value(value), {{"", value}}}; }

}  // namespace ctlab::cell
