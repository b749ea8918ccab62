// Trains one side for an agent: chooses among models by cross-validation, and says how well that predicts.
#pragma once

#include "game/seed.hpp"
#include "models/behaviour/behaviour_model.hpp"

namespace ctlab {

struct SelectionOptions {
  /// The models to choose among, all of the side in hand. One is trained as told; none means `default_specs`.
  std::vector<ModelSpec> specs{};
  int folds = 5;
  Seed seed = 1;
  int threads = 0;
};

/// Losses are mean negative log-likelihoods of a decision, on people and games that were held out.
struct CandidateLoss {
  ModelSpec spec;
  double loss = 0;
};

struct TrainedSide {
  ModelSpec spec;        ///< As fitted: types that cannot be told apart have become one.
  BehaviourModel model;  ///< Trained on all the decisions.
  /// If the model was chosen, this is scored on folds that had no part in the choice. None if there are too
  /// few people or games for that.
  std::optional<double> held_out_loss{};
  double chance_loss = 0;  ///< Of choosing among the options by lot.
  int folds = 0;           ///< Zero, with no candidates, if nothing could be held out.
  std::vector<CandidateLoss> candidates{};
};

/// The simplest first.
[[nodiscard]] std::vector<ModelSpec> default_specs(Side side);

/// If nothing can be held out, it takes the `social` model where that is a candidate, or else the first.
/// Throws std::invalid_argument if the side has no decisions, or a model is not one of that side.
[[nodiscard]] TrainedSide train_side(Side side, const Decisions& data, const SelectionOptions& options = {});

}  // namespace ctlab
