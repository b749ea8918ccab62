#include "analysis/inference/round_tests.hpp"

#include <cmath>

#include "analysis/inference/distributions.hpp"

namespace ctlab {

std::optional<double> welch_p_value(const Sample& first, const Sample& second) {
  double variance = 0;
  double uncertainty = 0;
  for (const Sample* sample : {&first, &second}) {
    const auto count = static_cast<double>(sample->size());
    if (count < 2) return std::nullopt;
    const double part = sum_of_squares(*sample) / (count - 1) / count;
    variance += part;
    uncertainty += part * part / (count - 1);
  }
  if (variance == 0) return std::nullopt;
  return t_p_value((mean_of(first) - mean_of(second)) / std::sqrt(variance),
                   variance * variance / uncertainty);
}

std::optional<double> chi_square_p_value(const Sample& first, const Sample& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const auto first_count = static_cast<double>(first.size());
  const auto second_count = static_cast<double>(second.size());
  const double share =
      (mean_of(first) * first_count + mean_of(second) * second_count) / (first_count + second_count);
  const double variance = share * (1 - share) * (1 / first_count + 1 / second_count);
  if (variance <= 0) return std::nullopt;
  // With one degree of freedom, chi-square is the square of a standard normal.
  return std::erfc(std::abs(mean_of(first) - mean_of(second)) / std::sqrt(2 * variance));
}

std::optional<double> pooled_deviation(const Sample& first, const Sample& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const double squares = sum_of_squares(first) + sum_of_squares(second);
  if (squares == 0) return std::nullopt;
  return std::sqrt(squares / static_cast<double>(first.size() + second.size() - 2));
}

}  // namespace ctlab
