// What `ctlab train` learns, and where it learned it: the contents of a model file.
#pragma once

#include <string>

#include "game/seed.hpp"
#include "game/view.hpp"
#include "models/agents/answered_offers.hpp"
#include "models/behaviour/behaviour_model.hpp"

namespace ctlab {

/// Whom the people in the training data played against.
enum class Facing { people, agents, both };
constexpr auto names(Facing /*unused*/) { return words("people", "agents", "both"); }

struct TrainingSession {
  std::string id;  ///< Empty if the data name no session.
  std::string kind;
  std::string study;  ///< Empty if not known, as is the hash.
  std::string study_hash;
};

struct TrainingCondition {
  std::string name;
  std::optional<ViewKind> view;
  int rounds = 0;
};

struct Provenance {
  std::string program;
  Seed seed = 0;
  bool simulated = false;  ///< Some of the decisions were not people's.
  Facing facing = Facing::people;
  std::vector<TrainingSession> sessions;
  std::vector<TrainingCondition> conditions;
  std::vector<std::string> notes;
};

struct NamedLoss {
  std::string model;
  double loss = 0;
};

/// Mean negative log-likelihoods of decisions by other people on other games.
struct HeldOutScore {
  /// Where the model was chosen, each fold chose anew from its own training data.
  double loss = 0;
  double chance = 0;
  int folds = 0;
  bool flattered = false;  ///< The folds were too small to choose anew, so the same ones chose and scored.
  std::vector<NamedLoss> candidates;
};

struct ModelledSide {
  std::shared_ptr<const BehaviourModel> model;  ///< Null if nobody decided on this side.
  int decisions = 0;
  int participants = 0;
  std::optional<HeldOutScore> held_out;
};

/// By a proposer's type, then by a responder's.
using TypePairs = std::vector<std::vector<double>>;

struct TrainedModel {
  BySide<ModelledSide> sides;
  /// How many people were of each pair of types, in expectation. Empty if the two are taken as independent.
  TypePairs type_pairs;
  AnsweredOffers answered;
  std::optional<Provenance> provenance;  ///< A model that was written by hand may have none.
};

constexpr int model_file_version = 1;
constexpr std::size_t max_model_file_size = std::size_t{4} << 20U;
constexpr std::size_t max_types_in_file = 20;

/// JSON that `parse_model` reads back to the same numbers.
[[nodiscard]] std::string format_model(const TrainedModel& model);

/// Throws InputError, naming `file_name` and the field.
[[nodiscard]] TrainedModel parse_model(std::string_view text, const std::string& file_name);

}  // namespace ctlab
