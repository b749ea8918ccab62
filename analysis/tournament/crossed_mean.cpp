#include "analysis/tournament/crossed_mean.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ctlab {

namespace {

struct MeanSquare {
  double value = 0;
  double freedom = 0;

  [[nodiscard]] double uncertainty() const { return value * value / freedom; }
};

MeanSquare mean_square_between(const std::vector<double>& means, double overall, int cells_each) {
  double sum = 0;
  for (const double mean : means) sum += (mean - overall) * (mean - overall);
  const double freedom = static_cast<double>(means.size()) - 1;
  return {freedom == 0 ? 0 : cells_each * sum / freedom, freedom};
}

/// The variance of the mean, times the number of cells. A variance component below zero counts as zero.
MeanSquare combined_mean_square(MeanSquare rows, MeanSquare columns, MeanSquare rest) {
  if (rows.freedom == 0) return columns;
  if (columns.freedom == 0) return rows;
  if (rows.value <= rest.value) return columns.value <= rest.value ? rest : columns;
  if (columns.value <= rest.value) return rows;
  const double value = rows.value + columns.value - rest.value;
  const double freedom = value * value / (rows.uncertainty() + columns.uncertainty() + rest.uncertainty());
  return {value, std::max(freedom, std::min(rows.freedom, columns.freedom))};
}

}  // namespace

CrossedMean crossed_mean(const std::vector<double>& cells, int columns) {
  const auto count = static_cast<int>(cells.size());
  const int rows = count / columns;
  const double mean = std::accumulate(cells.begin(), cells.end(), 0.0) / count;
  if (count == 1) return {mean};

  std::vector<double> row_means(rows);
  std::vector<double> column_means(columns);
  for (int cell = 0; cell < count; ++cell) {
    row_means[cell / columns] += cells[cell] / columns;
    column_means[cell % columns] += cells[cell] / rows;
  }
  MeanSquare rest{.freedom = (rows - 1.0) * (columns - 1.0)};
  for (int cell = 0; cell < count && rest.freedom > 0; ++cell) {
    const double residual = cells[cell] - row_means[cell / columns] - column_means[cell % columns] + mean;
    rest.value += residual * residual / rest.freedom;
  }
  const MeanSquare total = combined_mean_square(mean_square_between(row_means, mean, columns),
                                                mean_square_between(column_means, mean, rows), rest);
  return {mean, t_interval(mean, std::sqrt(total.value / count), total.freedom)};
}

}  // namespace ctlab
