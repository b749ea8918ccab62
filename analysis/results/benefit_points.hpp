// The paper's figures 3 and 4: mean benefits as points, with the proposer's and the responder's as axes.
#pragma once

#include "analysis/inference/estimates.hpp"
#include "analysis/results/arms.hpp"

namespace ctlab {

/// From one point to another.
struct BenefitShift {
  BySide<Estimate> by;
  Estimate distance;  ///< Euclidean.
};

struct BenefitPoints {
  BySide<Estimate> offered;
  BySide<Estimate> accepted;
  BySide<Estimate> equilibrium;  ///< In the games in which offers were made.
  BenefitShift offered_to_accepted;
  BenefitShift equilibrium_to_offered;
};

[[nodiscard]] BenefitPoints benefit_points(const Arm& arm);

/// Each round's first-order part in the distance from offered to accepted benefit, which is their mean.
/// Empty if there is no such distance.
[[nodiscard]] Sample accepted_distance_sample(const Arm& arm);

}  // namespace ctlab
