// The plan that an analysis follows: the study's, or one stated afterwards.
#pragma once

#include "analysis/results/contrasts.hpp"

namespace ctlab {

/// The flags of `ctlab analyze`, as typed. Each is a list with commas, or empty.
struct PlanFlags {
  std::string primary;     ///< Measures.
  std::string margins;     ///< MEASURE=MARGIN.
  std::string equivalent;  ///< The two conditions that the margins are for.
};

enum class PlanSource {
  none,
  study,  ///< Fixed by the study's hash before the sessions.
  flags,  ///< Wholly or in part, so not preregistered.
};
constexpr auto names(PlanSource /*unused*/) { return words("none", "study", "flags"); }

struct FollowedPlan : AnalysisPlan {
  PlanSource source = PlanSource::none;
  int family = 0;  ///< How many primary contrasts Holm's correction spans.
};

/// Throws InputError for flags that make no sense. Adds to `notes` what a reader must know.
[[nodiscard]] FollowedPlan choose_plan(const Rounds& data, const PlanFlags& flags,
                                       std::vector<std::string>& notes);

/// Marks the contrasts on primary measures, puts them first and corrects them as one family. Returns its
/// size.
int correct_primary(const std::vector<Comparison*>& comparisons, const AnalysisPlan& plan);

}  // namespace ctlab
