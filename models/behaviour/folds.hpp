// Held-out decisions that share neither people nor games with what a model is trained on.
#pragma once

#include "game/seed.hpp"
#include "models/behaviour/decisions.hpp"

namespace ctlab {

/// So many decisions settle a handful of weights, and more would only cost time.
constexpr int most_training_decisions = 1000;

/// The decisions that one fold's people made on some of their games.
struct HeldOutBlock {
  int fold = 0;
  std::vector<int> people;  ///< In rising order, as are the games.
  std::vector<int> games;
  Seed seed = 1;

  [[nodiscard]] bool has_person(const MenuChoice& decision) const;
  [[nodiscard]] bool has_game(const MenuChoice& decision) const;
  [[nodiscard]] bool holds(const MenuChoice& decision) const {
    return has_person(decision) && has_game(decision);
  }
};

/// Deals people into `folds`, or one each if there are fewer. Where others played a fold's games too, leaving
/// out all of those games would leave little to train on, so they are split into as few blocks as leave
/// enough. Every decision is in exactly one block. Empty if a block would have nothing to train on.
[[nodiscard]] std::vector<HeldOutBlock> held_out_blocks(const std::vector<MenuChoice>& decisions, int folds,
                                                        Seed seed);

/// On both sides, the decisions of other people on other games. Past `most_training_decisions` on a side,
/// people are drawn by lot until that many are reached.
[[nodiscard]] Decisions training_data(const Decisions& data, const HeldOutBlock& block);

}  // namespace ctlab
