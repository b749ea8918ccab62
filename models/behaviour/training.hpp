// From decisions to a model's weights.
#pragma once

#include "game/seed.hpp"
#include "models/behaviour/behaviour_model.hpp"
#include "models/choice/logit.hpp"

namespace ctlab {

/// The `ridge` of every fit that has to predict: a normal prior with standard deviation 10 on the utility of
/// one standard deviation of each feature.
constexpr double training_ridge = 0.01;

struct TrainingOptions {
  Seed seed = 1;
  int starts = 10;  ///< For a model with types.
  int threads = 0;
};

/// The decisions as the engine takes them. Of `model`, only the kind and whom it anticipates matter.
[[nodiscard]] Choices choices_under(const BehaviourModel& model, const std::vector<MenuChoice>& decisions);

/// A model for prediction, which always exists. The penalty keeps weights finite; a weight of which the data
/// say nothing is zero; and types that cannot be told apart become one.
[[nodiscard]] BehaviourModel train_model(const ModelSpec& spec, const Decisions& data,
                                         const TrainingOptions& options = {});

struct ModelEstimate {
  FitStatus status = FitStatus::failed;
  std::vector<std::string> warnings;
  // The rest is empty unless the fit converged.
  std::optional<double> loglik;
  std::optional<BehaviourModel> model;
  std::vector<std::vector<std::optional<Coefficient>>> coefficients;  ///< By type, then by weight.
};

/// Maximum likelihood with no penalty, for reporting. Anticipated responders are trained, and then taken as
/// known. Throws std::invalid_argument for a model with lapses, which is fitted only to predict.
[[nodiscard]] ModelEstimate estimate_model(const ModelSpec& spec, const Decisions& data,
                                           const TrainingOptions& options = {});

}  // namespace ctlab
