// Two conditions compared on each measure of their kind.
#pragma once

#include "analysis/inference/equivalence.hpp"
#include "analysis/results/factors.hpp"
#include "analysis/results/measures.hpp"

namespace ctlab {

struct Contrast {
  const Measure* measure = nullptr;
  TestResult leading;
  std::optional<double> effect_size;        ///< The difference in pooled standard deviations of rounds.
  std::optional<double> difference_rounds;  ///< Of the means in the tables.
  std::optional<double> p_value_rounds;     ///< The paper's test.

  std::optional<Equivalence> equivalence;  ///< Where the plan states a margin.
  bool primary = false;                    ///< All others are exploratory.
  /// Of a primary contrast's hypothesis: `equivalence` if that is there, else a difference.
  std::optional<double> p_value_holm;
  std::optional<double> deviation;  ///< The unit of `effect_size`.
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
  std::vector<Contrast> contrasts;  ///< Primary ones come first.
  std::optional<Factors> factors;   ///< None without a study. More than one are confounded.
  TestResult accepted_distance;     ///< Of figure 3's distances; approximate, and never primary.
  bool negotiated = false;          ///< Then it lacks that, and unplanned measures that only one side has.
  Company company = Company::participants;
};

/// Whether at least half of each arm's rounds are on games that the other played too. With fewer, comparing
/// within games would throw most of the data away.
[[nodiscard]] bool share_games(const Arm& first, const Arm& second);

/// Tests the equivalence that `plan` claims, but marks nothing as primary.
[[nodiscard]] Comparison compare(const Arm& first, const Arm& second, Seed seed,
                                 const AnalysisPlan& plan = {});

/// The same on these measures alone, whether the arms have them or not.
[[nodiscard]] Comparison compare_on(const Arm& first, const Arm& second, std::span<const MeasureId> measures,
                                    Seed seed);

}  // namespace ctlab
