// What is measured in a negotiation. To add a measure, name it in MeasureId and give it a line in
// measures.cpp or aid_measures.cpp: tables, tests, plans and results.json follow from that.
#pragma once

#include "analysis/results/measures.hpp"

namespace ctlab {

/// In the order of MeasureId.
[[nodiscard]] std::span<const Measure> negotiation_measures();

/// A value for each negotiation that has the measure, or for each participant in one.
[[nodiscard]] Sample negotiation_sample(const Arm& arm, const Measure& measure);

/// Of one side's own.
[[nodiscard]] Observation observation_of(const NegotiationPlay& play, double value, Side side);

}  // namespace ctlab
