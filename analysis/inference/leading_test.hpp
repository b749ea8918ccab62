// The test of a difference between two conditions that respects how the data were gathered.
#pragma once

#include <optional>
#include <string>

#include "analysis/inference/distributions.hpp"
#include "analysis/inference/sample.hpp"
#include "game/names.hpp"
#include "game/seed.hpp"

namespace ctlab {

enum class TestKind { groups, within_game, by_participant };
constexpr auto names(TestKind /*unused*/) { return words("groups", "within-game", "by-participant"); }

struct TestResult {
  TestKind kind = TestKind::by_participant;
  std::optional<double> difference;  ///< The first condition less the second, as this test estimates it.
  std::optional<Interval> interval;
  std::optional<double> p_value;
  std::string why_not;  ///< If there is no p-value.

  std::optional<double> standard_error;      ///< Of the clustered tests.
  std::optional<double> degrees_of_freedom;  ///< Of the clustered tests.
  std::optional<double> smallest_p;          ///< That the permutation test could give.
  bool games_taken_out = false;              ///< The permutation test is of values less each game's effect.

  /// People in a group affect each other, which only the test of groups allows for.
  [[nodiscard]] bool exploratory() const { return kind != TestKind::groups; }
};

/// Permutes groups if they are enough for p < 0.05 to be attainable. Otherwise compares within games where
/// the conditions share them, and the plain means where not. The interval covers 1 - `interval_level`;
/// without a level there is none.
[[nodiscard]] TestResult leading_test(const Sample& first, const Sample& second, bool shared_games, Seed seed,
                                      std::optional<double> interval_level = significance_level);

}  // namespace ctlab
