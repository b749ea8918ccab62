// From rounds to a model file's contents.
#pragma once

#include "analysis/data/rounds.hpp"
#include "models/agents/trained_model.hpp"

namespace ctlab {

/// What the user has fixed for one side. Cross-validation chooses the rest.
struct ModelRequest {
  const ModelKind* kind = nullptr;  ///< It has one type and no lapses, unless those are asked for.
  std::optional<int> types;
  bool lapses = false;
};

struct TrainOptions {
  std::string condition;         ///< All, if empty.
  std::optional<Facing> facing;  ///< People, or agents if nobody faced a person.
  BySide<ModelRequest> models;
  Seed seed = 1;
  int threads = 0;
};

/// What its user should be warned of is in the provenance's notes. Throws InputError if there is no such
/// condition, or nothing to train on.
[[nodiscard]] TrainedModel train_on_rounds(const Rounds& data, const TrainOptions& options);

/// For a terminal.
[[nodiscard]] std::string describe_training(const TrainedModel& model);

}  // namespace ctlab
