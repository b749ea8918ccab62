// What a tournament's matches come to.
#pragma once

#include "analysis/tournament/crossed_mean.hpp"
#include "experiments/shards/shard.hpp"
#include "experiments/tournament/fixtures.hpp"

namespace ctlab {

/// Of one agent, over both seats. Each opponent weighs the same.
struct Performance {
  CrossedMean score;
  CrossedMean gain;  ///< Over no deal.
  BySide<CrossedMean> gain_by_seat;
  BySide<CrossedMean> agreement_by_seat;
  CrossedMean agreement;
  CrossedMean joint_gain;
  CrossedMean frontier_distance;
  CrossedMean nash_distance;
  CrossedMean turns;
  CrossedMean questions;
  CrossedMean net_score;  ///< Less the cost of the questions.
  CrossedMean asked;      ///< Reasons a match, like the next two.
  CrossedMean given;
  CrossedMean attacked;
  /// Of deals in haggling, as is the next; none without any. A price beyond a target counts as that target.
  std::optional<CrossedMean> price_utility;
  std::optional<CrossedMean> fairness;
};

/// An agent's matches at the places `from` to `to` of their series. The intervals are over the repeats.
struct CurveStage {
  int from = 0;
  int to = 0;
  CrossedMean score;
  CrossedMean gain;
  CrossedMean asking;  ///< The share of matches in which it asked for a reason.
};

/// Empty unless some entrant learns.
using LearningCurve = std::vector<CurveStage>;

struct HeadToHead {
  int opponent = 0;
  Performance performance;
  LearningCurve curve;
};

struct Standing {
  int agent = 0;
  int rank = 0;  ///< Equal scores share one.
  Performance overall;
  std::optional<CrossedMean> lead;  ///< Over the next in the ranking, on the same scenarios and repeats.
  std::vector<HeadToHead> against;
  std::vector<double> score_by_domain;  ///< Empty but for domains.
  LearningCurve curve;
};

/// All the forfeits of one agent for one reason.
struct Forfeits {
  int agent = 0;
  std::string reason;
  int count = 0;
  std::string first;  ///< Such as "scenario g3, repeat 1, moving first against nash".
};

struct Standings {
  std::vector<Standing> ranking;   ///< The entrants, best first.
  std::vector<Forfeits> forfeits;  ///< By agent, and then the most frequent first.

  [[nodiscard]] int forfeits_of(int agent) const;
};

/// `played` are the series of `shard`.
[[nodiscard]] std::vector<Forfeits> forfeits_in(const Fixtures& fixtures, const std::vector<Series>& played,
                                                Shard shard = {});

[[nodiscard]] Standings standings_of(const Fixtures& fixtures, const std::vector<Series>& played);

}  // namespace ctlab
