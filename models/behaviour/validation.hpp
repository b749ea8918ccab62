// How well models predict people and games that they have not seen.
#pragma once

#include "models/behaviour/behaviour_model.hpp"
#include "models/behaviour/folds.hpp"

namespace ctlab {

/// Negative log-likelihoods of one decision.
struct DecisionLoss {
  double full = 0;  ///< Of the choice among all options.
  double pair = 0;  ///< Of the choice against one other option; the mean over those.
};

/// One for each decision.
using DecisionLosses = std::vector<DecisionLoss>;

[[nodiscard]] double mean_full_loss(const DecisionLosses& losses);

/// Writes the losses of the decisions that `block` holds, and leaves the others. A model with types predicts
/// each from the same person's earlier ones, so that a person's add up to the mixture's likelihood.
void score_block(const BehaviourModel& model, const std::vector<MenuChoice>& decisions,
                 const HeldOutBlock& block, DecisionLosses& losses);

struct ValidationOptions {
  int folds = 10;
  Seed seed = 1;
  int threads = 0;
};

struct Validation {
  int folds = 0;
  double training_share = 0;  ///< Of the decisions, in the mean block.
  std::vector<DecisionLosses> by_model;
  int best = 0;  ///< The model with the least loss, which flatters it.
  /// Of the model that each block's training data chose, by a cross-validation of their own. Empty if some
  /// were too few to choose.
  DecisionLosses nested;
};

/// Cross-validates models of one side. None if there are too few people or games to hold any out.
[[nodiscard]] std::optional<Validation> validate_models(const std::vector<ModelSpec>& specs,
                                                        const Decisions& data,
                                                        const ValidationOptions& options = {});

/// Losses on `tested` of a model trained on `source`, without the people and games of the block in hand. If
/// the two are the same, these are the losses of `validate_models`. None if a block has nothing to train on.
[[nodiscard]] std::optional<DecisionLosses> transfer_losses(const ModelSpec& spec, const Decisions& source,
                                                            const Decisions& tested,
                                                            const ValidationOptions& options = {});

}  // namespace ctlab
