// Power by simulation: many studies, each analysed as `ctlab analyze` would.
#pragma once

#include <cstdint>
#include <functional>

#include "analysis/inference/leading_test.hpp"
#include "analysis/power/power_plan.hpp"

namespace ctlab {

/// Of one hypothesis at one size. All are whole numbers, so the order of adding them does not matter.
struct PowerCount {
  int studies = 0;
  int found = 0;                           ///< With p < 0.05, after any correction.
  std::array<int, 3> tests{};              ///< By TestKind: the studies in which it led, and gave a p-value.
  std::int64_t difference_millionths = 0;  ///< Summed over those.
  bool operator==(const PowerCount&) const = default;

  PowerCount& operator+=(const PowerCount& other);
  [[nodiscard]] double power() const { return static_cast<double>(found) / studies; }
  /// Wilson's 95% interval: the error from simulating only so many studies, and no other.
  [[nodiscard]] Interval interval() const;
  [[nodiscard]] int tested() const { return tests[0] + tests[1] + tests[2]; }
  [[nodiscard]] std::optional<TestKind> usual_test() const;
  [[nodiscard]] std::optional<double> mean_difference() const;
};

struct PowerRow {
  SessionSize size;
  int sessions = 0;
  std::vector<PowerCount> counts;  ///< By hypothesis.

  [[nodiscard]] int participants() const { return size.participants * sessions; }
};

/// By the size of a session, and then by their number.
using PowerRows = std::vector<PowerRow>;

[[nodiscard]] PowerRows empty_power_rows(const PowerPlan& plan);

/// Study number n has a stream of its own, so the result does not depend on `threads`; zero is one a core.
/// `progress` is told how many studies are done, by one thread at a time.
[[nodiscard]] PowerRows simulate_power(const PowerPlan& plan, int threads = 0,
                                       const std::function<void(int)>& progress = {});

/// The row with the fewest participants, and then sessions, that reaches the target; null if none does.
[[nodiscard]] const PowerRow* smallest_reaching(const PowerRows& rows, std::size_t hypothesis, double target,
                                                std::optional<TestKind> only_with = {});

}  // namespace ctlab
