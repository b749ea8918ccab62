// Responders who sometimes answer by the toss of a coin. A plain logit explains such answers by flattening,
// which blurs the threshold that a proposer most needs to know.
#pragma once

#include "models/behaviour/training.hpp"

namespace ctlab {

/// Fits each type's weights and share, and one lapse rate, under the penalty of `train_model`. A type that
/// adds nothing is left out. The largest share comes first.
[[nodiscard]] BehaviourModel train_with_lapses(const ModelSpec& spec, const std::vector<MenuChoice>& answers,
                                               const TrainingOptions& options);

}  // namespace ctlab
