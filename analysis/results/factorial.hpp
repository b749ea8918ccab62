// Main effects and the interaction, where four conditions cross two factors. All of it is exploratory.
#pragma once

#include <array>

#include "analysis/inference/leading_test.hpp"
#include "analysis/results/design_summary.hpp"
#include "analysis/results/measures.hpp"

namespace ctlab {

struct FactorialMeasure {
  const Measure* measure = nullptr;
  std::array<TestResult, 3> effects;  ///< In the order of Factorial::weights.
  std::array<TestResult, 4> means;  ///< In the order of Factorial::conditions; each is a `difference` from 0.
};

struct Factorial {
  /// On `conditions`: for the first factor, for the second, and for their interaction.
  static constexpr std::array<std::array<double, 4>, 3> weights{
      {{-0.5, 0.5, -0.5, 0.5}, {-0.5, -0.5, 0.5, 0.5}, {1, -1, -1, 1}}};

  std::array<std::string, 2> factors;
  /// The study's first, and those that differ from it in the first factor, in the second, and in both.
  std::array<std::string, 4> conditions;
  bool simulated = false;
  std::vector<FactorialMeasure> measures;  ///< The primary ones, and then the others that all four have.

  [[nodiscard]] std::string effect_name(std::size_t effect) const {
    return effect < factors.size() ? factors[effect] : "interaction";
  }
};

/// None unless participants played just four conditions among themselves, of one kind and between subjects,
/// which cross two factors.
[[nodiscard]] std::optional<Factorial> analyze_factorial(const std::vector<Arm>& arms,
                                                         const DesignSummary& design,
                                                         const AnalysisPlan& plan);

}  // namespace ctlab
