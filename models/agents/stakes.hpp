// What a negotiation can bring one side, and what lies on the table.
#pragma once

#include <algorithm>

#include "models/agents/outlook.hpp"

namespace ctlab {

/// Scores that differ by no more are equal: sums of weights are not exact.
constexpr Score score_tolerance = 1e-9;

struct OwnStakes {
  Score no_deal = 0;
  Score least = 0;               ///< No deal, or the worst outcome if that is better.
  Score best = 0;                ///< No deal, if nothing can be offered.
  std::optional<Score> offered;  ///< The other side's latest offer or alternative.

  /// `outlook` was updated with `view`.
  OwnStakes(const Outlook& outlook, const View& view)
      : no_deal(view.course->no_deal), least(no_deal), best(no_deal) {
    const std::vector<Score>& own = outlook.own();
    if (const std::vector<Outcome>& ranked = outlook.ranked(); !ranked.empty()) {
      least = std::max(least, own[ranked.back()]);
      best = own[ranked.front()];
    }
    // Who concedes to a doubt must offer anew, and has nothing to accept.
    if (view.turn && !view.history.empty() && view.history.back().act.kind == ActKind::concede) return;
    if (const std::vector<Outcome>& theirs = outlook.offers(other(view.side)); !theirs.empty())
      offered = own[theirs.back()];
  }

  [[nodiscard]] bool worth_bidding() const { return best > no_deal + score_tolerance; }
  [[nodiscard]] Score range() const { return best - least; }
  /// From `least` at 0 to `best` at 1.
  [[nodiscard]] Score at(double share) const { return least + share * range(); }
  /// The standing offer is worth so much, and no less than no deal.
  [[nodiscard]] bool offer_reaches(Score score) const {
    return offered && *offered >= std::max(score, no_deal) - score_tolerance;
  }
};

[[nodiscard]] inline bool may(const View& view, ActKind act) {
  return std::find(view.legal.begin(), view.legal.end(), act) != view.legal.end();
}

/// The deadline in turns, or the limit that stands in for one under a clock alone.
[[nodiscard]] inline int most_turns_of(const Course& course) {
  return Procedure{.turns = course.turns}.most_turns();
}

/// The progress that a turn takes: by the count of turns, or at the pace so far.
[[nodiscard]] inline double pace_of(const Course& course) {
  return std::max(1.0 / (most_turns_of(course) - 1), course.progress / std::max(course.turns_used, 1));
}

/// Whichever of rejecting and walking away is legal.
[[nodiscard]] inline ActKind refusal_in(const View& view) {
  return may(view, ActKind::reject) ? ActKind::reject : ActKind::walk_away;
}

/// How many of `Outlook::ranked` are worth at least `target` and more than no deal. At least one, where
/// `OwnStakes::worth_bidding` holds.
[[nodiscard]] inline int count_reaching(const Outlook& outlook, const OwnStakes& stakes, Score target) {
  const std::vector<Score>& own = outlook.own();
  const std::vector<Outcome>& ranked = outlook.ranked();
  const Score bar =
      std::max(std::min(target, stakes.best) - score_tolerance, stakes.no_deal + score_tolerance);
  const auto end =
      std::partition_point(ranked.begin(), ranked.end(), [&](Outcome each) { return own[each] >= bar; });
  return static_cast<int>(end - ranked.begin());
}

}  // namespace ctlab
