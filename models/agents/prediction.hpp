// What a trained model expects in one game.
#pragma once

#include "models/agents/trained_model.hpp"

namespace ctlab {

struct Prediction {
  std::string json;          ///< One object, with no line break.
  bool best_unseen = false;  ///< Responders were seen to answer nothing like the best offer.
};

/// What needs a side that the model lacks is null.
[[nodiscard]] Prediction predict_game(const TrainedModel& model, const Game& game);

}  // namespace ctlab
