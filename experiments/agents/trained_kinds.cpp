#include "experiments/agents/trained_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/study/study_folder.hpp"
#include "game/error.hpp"
#include "models/agents/human_like.hpp"
#include "models/agents/learned.hpp"

namespace ctlab {

namespace {

AgentTraining training_of(const TrainedModel& model, const std::string& file) {
  AgentTraining training{file};
  if (!model.provenance) return training;
  training.simulated = model.provenance->simulated;
  for (const TrainingCondition& condition : model.provenance->conditions) {
    if (condition.view && std::ranges::count(training.views, *condition.view) == 0)
      training.views.push_back(*condition.view);
  }
  return training;
}

std::shared_ptr<const TrainedModel> read_agent_model(const TomlTable& settings, StudyFolder& folder,
                                                     AgentEntry& entry, std::initializer_list<Side> needed) {
  const NamedFile file = folder.read(settings, "model", max_model_file_size);
  std::shared_ptr<const TrainedModel> model;
  try {
    model = std::make_shared<const TrainedModel>(parse_model(file.bytes, file.shown));
  } catch (const InputError& error) {
    settings.fail("model", error.what());
  }
  for (const Side side : needed) {
    if (model->sides[side].model) continue;
    settings.fail("model", fmt::format("{0} has no {1}s, which a {2} agent needs; train it on data in which "
                                       "participants were {1}s",
                                       file.shown, name_of(side), entry.kind));
  }
  entry.plays = Plays::one_shot;
  entry.training = training_of(*model, file.path);
  return model;
}

}  // namespace

void read_human_like(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry) {
  const auto model = read_agent_model(settings, folder, entry, {Side::proposer, Side::responder});
  entry.make = [model](const AgentStart& start) { return human_like_agent(*model, start.seed); };
}

void read_learned(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry) {
  const auto model = read_agent_model(settings, folder, entry, {Side::responder});
  const auto responders = model->sides.responder.model;
  entry.learns = responders->types.size() > 1;
  entry.make = [responders](const AgentStart& /*start*/) { return learned_agent(*responders); };
}

}  // namespace ctlab
