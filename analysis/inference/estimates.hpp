// Means and slopes within one condition, with intervals that allow for repeated decisions.
#pragma once

#include <optional>
#include <span>

#include "analysis/inference/distributions.hpp"
#include "analysis/inference/sample.hpp"
#include "game/names.hpp"

namespace ctlab {

enum class Clusters { groups, participants };
constexpr auto names(Clusters /*unused*/) { return words("groups", "participants"); }

/// With so many matching groups they are the clusters; with fewer, those who decided are.
constexpr int least_groups_to_cluster = 4;

struct Estimate {
  std::optional<double> value;
  std::optional<Interval> interval;  ///< None with one cluster, or with clusters that do not differ.
  std::optional<double> standard_error;
  int rounds = 0;
  int clusters = 0;
  Clusters clustered_by = Clusters::participants;
};

[[nodiscard]] Estimate clustered_mean(const Sample& sample);

/// Of the least-squares line of the values on `positions`, one for each.
[[nodiscard]] Estimate clustered_slope(const Sample& sample, std::span<const double> positions);

}  // namespace ctlab
