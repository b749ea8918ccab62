// What the reader and the printer of a model file share. docs/training.md describes the file.
#pragma once

#include <string>

#include "formats/wire/json.hpp"
#include "models/agents/trained_model.hpp"

namespace ctlab {

constexpr auto model_format = "ctlab-model";

[[nodiscard]] inline std::string side_key(Side side) { return name_of(side) + "s"; }

}  // namespace ctlab

namespace ctlab::json {

template <>
struct Schema<TrainingSession> {
  static void fields(auto& field, auto& value) {
    field.optional("id", value.id);
    field("kind", value.kind);
    field.optional("study", value.study);
    field.optional("study_hash", value.study_hash);
  }
};

template <>
struct Schema<TrainingCondition> {
  static void fields(auto& field, auto& value) {
    field("name", value.name);
    field("view", value.view);
    field("rounds", value.rounds);
  }
};

template <>
struct Schema<Provenance> {
  static void fields(auto& field, auto& value) {
    field("simulated", value.simulated);
    field("program", value.program);
    field("seed", value.seed);
    field("facing", value.facing);
    field("conditions", value.conditions);
    field("sessions", value.sessions);
    field.optional("notes", value.notes);
  }
};

template <>
struct Schema<NamedLoss> {
  static void fields(auto& field, auto& value) {
    field("model", value.model);
    field("loss", value.loss);
  }
};

template <>
struct Schema<HeldOutScore> {
  static void fields(auto& field, auto& value) {
    field("loss", value.loss);
    field("chance", value.chance);
    field("folds", value.folds);
    field.optional("flattered", value.flattered);
    field("candidates", value.candidates);
  }
};

}  // namespace ctlab::json
