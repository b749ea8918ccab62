#include "analysis/results/factorial.hpp"

#include <algorithm>

#include "analysis/inference/linear_contrast.hpp"
#include "analysis/results/factors.hpp"

namespace ctlab {

namespace {

/// In the order of Factorial::conditions.
using FactorialCells = std::array<const Arm*, 4>;

std::optional<std::array<std::string, 2>> crossed_factors(const StudyDesign& study,
                                                          const FactorialCells& cells) {
  const auto between = [&](std::size_t one, std::size_t other) {
    return factors_between(study, cells[one]->condition, cells[other]->condition).value_or(Factors{});
  };
  const Factors first = between(0, 1);
  const Factors second = between(0, 2);
  if (first.size() != 1 || second.size() != 1 || first == second) return std::nullopt;
  if (between(2, 3) != first || between(1, 3) != second || between(0, 3).size() != 2) return std::nullopt;
  return std::array<std::string, 2>{first[0], second[0]};
}

std::vector<FactorialMeasure> factorial_measures(const FactorialCells& cells,
                                                 const std::vector<MeasureId>& primary) {
  std::vector<MeasureId> ids = primary;
  for (std::size_t place = 0; place < names(MeasureId{}).size(); ++place) {
    const auto id = static_cast<MeasureId>(place);
    if (std::ranges::count(primary, id) == 0) ids.push_back(id);
  }
  std::vector<FactorialMeasure> found;
  for (const MeasureId id : ids) {
    FactorialMeasure line{.measure = &measure_of(id)};
    std::array<Sample, 4> samples;
    for (std::size_t i = 0; i < cells.size(); ++i) samples[i] = sample_of(*cells[i], *line.measure);
    for (std::size_t i = 0; i < line.effects.size(); ++i)
      line.effects[i] = linear_contrast(samples, Factorial::weights[i]);
    for (std::size_t i = 0; i < line.means.size(); ++i) {
      std::array<double, 4> alone{};
      alone[i] = 1;
      line.means[i] = linear_contrast(samples, alone);
    }
    // A primary measure must not go missing in silence.
    if (line.effects[0].difference || std::ranges::count(primary, id) > 0) found.push_back(std::move(line));
  }
  return found;
}

}  // namespace

std::optional<Factorial> analyze_factorial(const std::vector<Arm>& arms, const DesignSummary& design,
                                           const AnalysisPlan& plan) {
  if (!design.study || design.within_subjects) return std::nullopt;
  std::vector<const Arm*> played;
  for (const ConditionDesign& condition : design.study->conditions) {
    for (const Arm& arm : arms) {
      if (arm.condition == condition.name && arm.company == Company::participants && !arm.empty())
        played.push_back(&arm);
    }
  }
  const auto other_kind = [&](const Arm* arm) { return arm->negotiated != played[0]->negotiated; };
  if (played.size() != 4 || std::ranges::any_of(played, other_kind)) return std::nullopt;
  // Any of the others may be the one that differs from the first in both factors.
  for (const FactorialCells& cells : {FactorialCells{played[0], played[1], played[2], played[3]},
                                      FactorialCells{played[0], played[1], played[3], played[2]},
                                      FactorialCells{played[0], played[2], played[3], played[1]}}) {
    const auto factors = crossed_factors(*design.study, cells);
    if (!factors) continue;
    return Factorial{.factors = *factors,
                     .conditions = {cells[0]->name, cells[1]->name, cells[2]->name, cells[3]->name},
                     .simulated = std::ranges::any_of(cells, [](const Arm* arm) { return arm->simulated; }),
                     .measures = factorial_measures(cells, plan.primary)};
  }
  return std::nullopt;
}

}  // namespace ctlab
