#include "analysis/tournament/stages.hpp"

#include <cmath>

namespace ctlab {

namespace {

constexpr int stage_fitting_rounds = 30;

}  // namespace

Stages::Stages(std::span<const Series> repeats)
    : repeats_(static_cast<int>(repeats.size())), scenarios_(static_cast<int>(repeats.front().size() / 2)) {
  stage_of_cell_.reserve(repeats.size() * scenarios_);
  for (const Series& series : repeats) {
    for (std::size_t match = 0; match < series.size(); match += 2) {
      int stage = count() - 1;
      while (stage > 0 && series[match].position <= played_before(stage)) --stage;
      stage_of_cell_.push_back(stage);
    }
  }
}

std::vector<CrossedMean> Stages::means(const std::vector<double>& cells) const {
  std::vector<std::vector<double>> by_repeat(count(), std::vector<double>(repeats_));
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const int stage = stage_of_cell_[cell];
    by_repeat[stage][cell / scenarios_] +=
        2 * cells[cell] / (played_before(stage + 1) - played_before(stage));
  }
  std::vector<CrossedMean> found(count());
  for (int stage = 0; stage < count(); ++stage) found[stage] = crossed_mean(by_repeat[stage], 1);
  return found;
}

std::vector<CrossedMean> Stages::adjusted_means(std::vector<double> cells) const {
  std::vector<CrossedMean> found = means(cells);
  // Least squares for a stage's effect plus a scenario's, by fitting each in turn.
  for (int round = 0; round < stage_fitting_rounds; ++round) {
    std::vector<double> effects(scenarios_);
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
      effects[cell % scenarios_] += (cells[cell] - found[stage_of_cell_[cell]].mean) / repeats_;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] -= effects[cell % scenarios_];
    found = means(cells);
  }
  for (auto& [mean, interval] : found) {
    if (!interval) continue;
    // The scenarios' effects have used up one repeat's worth of freedom.
    const double half = (interval->high - mean) * std::sqrt(repeats_ / (repeats_ - 1.0));
    interval = Interval{mean - half, mean + half};
  }
  return found;
}

}  // namespace ctlab
