// What one side has come to think of the other's preferences.
#pragma once

#include <memory>

#include "game/domain.hpp"

namespace ctlab {

class Belief {
 public:
  virtual ~Belief() = default;

  /// The other side's next bid.
  virtual void observe(Outcome bid) = 0;
  /// Its estimated utility of every outcome, from 0 to 1. Before any bid they are all equal.
  [[nodiscard]] virtual std::vector<Score> utilities() const = 0;
};

/// Assumes additive preferences, and a side that opens with its best and concedes at any pace. Values need no
/// order. docs/domains.md has the model.
[[nodiscard]] std::unique_ptr<Belief> bayesian_belief(Domain domain);

/// A value is worth as often as it was bid, and an issue weighs as often as it stayed unchanged.
[[nodiscard]] std::unique_ptr<Belief> frequency_belief(Domain domain);

}  // namespace ctlab
