// The offers that were made, beside those that models expect in the same rounds.
#pragma once

#include "analysis/results/model_results.hpp"
#include "models/behaviour/behaviour_model.hpp"

namespace ctlab {

struct NamedModel {
  std::string name;
  BehaviourModel model;
};

[[nodiscard]] OfferPredictions predict_offers(const std::vector<MenuChoice>& proposals,
                                              const std::vector<NamedModel>& models);

}  // namespace ctlab
