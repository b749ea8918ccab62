// Numbers as a table shows them. What cannot be estimated is "n/a".
#pragma once

#include <optional>
#include <string>

#include "analysis/inference/distributions.hpp"
#include "analysis/report/report.hpp"

namespace ctlab::cell {

[[nodiscard]] std::string number(std::optional<double> value, int decimals = 1);

/// "62/81 (77%)"
[[nodiscard]] std::string share(int count, int of);

/// "77%"
[[nodiscard]] std::string percent(double count, int of);

/// "[-1.5, 2.0]", with both ends times `scale`.
[[nodiscard]] std::string interval(std::optional<Interval> value, int decimals, double scale = 1);

[[nodiscard]] std::string p_value(std::optional<double> value);

// The same as cells, which keep their numbers for CSV. There, shares are fractions.

[[nodiscard]] TableCell of_count(int count);
[[nodiscard]] TableCell of_number(std::optional<double> value, int decimals = 1);
[[nodiscard]] TableCell of_share(int count, int of);
[[nodiscard]] TableCell of_fraction(std::optional<double> fraction);
[[nodiscard]] TableCell of_interval(std::optional<Interval> value, int decimals, double scale = 1);
[[nodiscard]] TableCell of_p_value(std::optional<double> value);

}  // namespace ctlab::cell
