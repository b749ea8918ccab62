// Tail areas and quantiles. Boost.Math stays behind this header, since it is slow to compile.
#pragma once

namespace ctlab {

/// The level of every test; intervals cover the rest.
constexpr double significance_level = 0.05;

struct Interval {
  double low = 0;
  double high = 0;
};

/// Two-sided.
[[nodiscard]] double t_p_value(double t, double degrees_of_freedom);

/// It covers 1 - `level`.
[[nodiscard]] Interval t_interval(double estimate, double standard_error, double degrees_of_freedom,
                                  double level = significance_level);

}  // namespace ctlab
