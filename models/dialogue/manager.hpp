// The learned manager: a log-linear chance for each open choice, from the acts and binned prices so far.
#pragma once

#include <numeric>
#include <vector>

#include "models/dialogue/choices.hpp"

namespace ctlab::dialogue {

/// How many values each trait of a position has. Model files hold weights in this order.
constexpr std::array trait_sizes{2, 26, 16, 8, 16, 14, 14, 8, 4, 3, 4, 4};
constexpr int manager_weight_count =
    std::accumulate(trait_sizes.begin(), trait_sizes.end(), 0) * choice_count;

/// A position as a manager sees it.
struct Situation {
  std::array<int, trait_sizes.size()> rows{};  ///< Where the weights of each trait's value start.
  ByChoice<bool> open{};
};

[[nodiscard]] Situation situation_of(const Position& at, const Choices& choices);

struct Decision {
  Situation situation;
  Choice choice = Choice::final_offer;
};

struct Manager {
  /// Trained weights are whole multiples of this, so that a saved model acts exactly as a fresh one.
  static constexpr double weight_unit = 1e-3;

  std::vector<double> weights = std::vector<double>(manager_weight_count);
  bool operator==(const Manager&) const = default;

  /// They sum to 1, and are 0 for what is not open.
  [[nodiscard]] ByChoice<double> chances(const Situation& situation) const;
  /// Adds `scale` times the gradient of the logarithm of the decision's chance.
  void add_gradient(const Decision& decision, double scale, std::vector<double>& sum) const;
};

}  // namespace ctlab::dialogue
