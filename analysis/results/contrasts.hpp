// Two conditions compared on each of the paper's measures.
#pragma once

#include "analysis/inference/leading_test.hpp"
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

struct Contrast {
  const Measure* measure = nullptr;
  TestResult leading;
  std::optional<double> effect_size;        ///< The difference in pooled standard deviations of rounds.
  std::optional<double> difference_rounds;  ///< Of the means in the tables.
  std::optional<double> p_value_rounds;     ///< The paper's test.
};

/// Those who played both conditions of a comparison.
struct WithinSubject {
  int participants = 0;
  /// How many groups began with the first condition, and with the second, as far as the periods tell.
  std::array<int, 2> groups_by_order{};
};

struct Comparison {
  std::string first;
  std::string second;
  bool simulated = false;
  WithinSubject within;
  std::vector<Contrast> contrasts;
};

[[nodiscard]] Comparison compare(const Arm& first, const Arm& second, Seed seed);

}  // namespace ctlab
