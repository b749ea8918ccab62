// What one side has come to think of the other's preferences. docs/adviser.md has the models.
#pragma once

#include <memory>

#include "game/aside.hpp"
#include "game/domain.hpp"
#include "game/goal_graph.hpp"

namespace ctlab {

/// The chance that a claim is sincere, where it need not be.
constexpr double sincere_claim = 0.5;

class Belief {
 public:
  virtual ~Belief() = default;

  /// The other side's next bid.
  virtual void observe(Outcome bid) = 0;
  /// It turned down `refused`, and bid `counter` instead.
  virtual void observe_refusal(Outcome /*refused*/, Outcome /*counter*/) {}
  /// What it says that it cares about, truly or not, in place of what it said before.
  virtual void hear(const Priorities& /*priorities*/) {}
  /// A reason that it gave. `sure` where claims must be true.
  virtual void hear_claim(const Claim& /*claim*/, bool /*sure*/) {}

  /// Its estimated utility of every outcome, from 0 to 1.
  [[nodiscard]] virtual std::vector<Score> utilities() const = 0;
  /// Its weights by issue, or the chances of its goal by square. They sum to 1, if the model has any.
  [[nodiscard]] virtual std::vector<double> estimate() const { return {}; }
};

/// Assumes additive preferences, and a side that opens with its best and concedes at any pace. Values need no
/// order. Before any bid, all outcomes are equal.
[[nodiscard]] std::unique_ptr<Belief> bayesian_belief(Domain domain);
/// The same, but before any bid it takes the other side to order each issue's values against `own`.
[[nodiscard]] std::unique_ptr<Belief> bayesian_belief_opposed_to(Domain domain, Profile own);

/// A value is worth as often as it was bid, and an issue weighs as often as it stayed unchanged.
[[nodiscard]] std::unique_ptr<Belief> frequency_belief(Domain domain);

/// Over the squares on which the goal of `bidder` may lie. It never reads that side's goal in `game`.
[[nodiscard]] std::unique_ptr<Belief> goal_belief(const Game& game, Side bidder);

/// For outcomes of which nothing is known but the `own` scores: those that were bid are the other's best, in
/// that order, and on the rest the interests are opposed.
[[nodiscard]] std::unique_ptr<Belief> table_belief(std::vector<Score> own);
/// The same, and it favours what achieves the goals that were claimed, and what does not threaten them.
[[nodiscard]] std::unique_ptr<Belief> graph_belief(std::vector<Score> own, GoalGraph graph);

/// Stretches values to run from 0 to 1. If all are equal, each is 1.
class UnitScale {
 public:
  explicit UnitScale(const std::vector<double>& values);

  [[nodiscard]] double operator()(double value) const { return 1 - (best_ - value) / range_; }
  [[nodiscard]] static std::vector<double> stretch(std::vector<double> values);

 private:
  double best_;
  double range_;
};

}  // namespace ctlab
