// How many groups of what size play how many periods: as planned, and for those who came. Not for a written
// schedule.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/study/study.hpp"

namespace ctlab {

/// The groups that start in one condition. All have equally many pairs.
struct Cohort {
  int groups = 1;
  int pairs = 1;       ///< In each group.
  int odd_groups = 0;  ///< The first so many have one more member, and so byes.
  int simulated = 0;   ///< Played by the server: simulated participants and agents.

  [[nodiscard]] int members(int group) const { return 2 * pairs + (group < odd_groups ? 1 : 0); }
  [[nodiscard]] int people() const { return 2 * pairs * groups + odd_groups - simulated; }
  bool operator==(const Cohort&) const = default;
};

struct Layout {
  std::vector<Cohort> cohorts;  ///< One a condition; a single one if the whole session has one condition.
  int periods = 0;              ///< Paid, in each block.

  [[nodiscard]] int people() const;
  /// For how many paid periods, in all blocks together, every group has new partners.
  [[nodiscard]] int stranger_periods(Matching::Roles roles) const;
  bool operator==(const Layout&) const = default;
};

/// Why the condition's seats cannot be matched as planned, with the cure; nothing if they can. All below
/// assumes that they can.
[[nodiscard]] std::optional<std::string> matching_obstacle(const Study& study, const Condition& condition);

/// The roles that bound how long strangers last. People who always meet an agent meet half of their group.
[[nodiscard]] Matching::Roles limiting_roles(const Study& study);

[[nodiscard]] Cohort planned_cohort(const Study& study, const Condition& condition);
[[nodiscard]] Layout planned_layout(const Study& study);

/// The fewest with whom a session starts, and the most who play.
[[nodiscard]] int least_present(const Study& study);
[[nodiscard]] int most_playing(const Study& study);

/// For at least least_present() people: the plan, or else the copy of it in another size that plays the most
/// rounds.
[[nodiscard]] Layout layout_for(const Study& study, int present);

}  // namespace ctlab
