// What is measured in each round, and in which rounds.
#pragma once

#include <span>

#include "analysis/inference/sample.hpp"
#include "analysis/results/arms.hpp"

namespace ctlab {

struct Measure {
  std::string_view name;  ///< As in results.json.
  std::string_view label;
  bool (Play::*included)() const;
  double (*value)(const Play& play);
  bool is_share = false;  ///< Every value is 0 or 1.
  Side decider = Side::proposer;
};

/// In the order of MeasureId.
[[nodiscard]] std::span<const Measure> all_measures();
[[nodiscard]] const Measure& measure_of(MeasureId id);

[[nodiscard]] Observation observation_of(const Play& play, double value, Side decider);
[[nodiscard]] Sample sample_of(const Arm& arm, const Measure& measure);

}  // namespace ctlab
