#include "experiments/agents/dialogue_kind.hpp"

#include <fmt/format.h>

#include "experiments/dialogue/named_parsers.hpp"
#include "experiments/study/spelling.hpp"

namespace ctlab {

void read_dialogue_agent(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry) {
  const bool trained = settings.has("model");
  const bool own_parser = lower_case(settings.text("parser", trained ? "model" : "rules")) == "model";
  if (!trained && (own_parser || settings.has("manager"))) {
    const char* key = own_parser ? "parser" : "manager";
    settings.fail(key, fmt::format(R"(this {0} is part of a model; set model = "model.json", which `ctlab )"
                                   "dialogue train` writes, or remove {0}",
                                   key));
  }
  const NamedModel named = trained ? read_dialogue_model(settings, "model", folder) : NamedModel();
  if (trained && !named.model->talker) {
    settings.fail("model",
                  fmt::format(R"({0} holds only a parser; train it without --only, or write parser = )"
                              R"("{0}" in place of model)",
                              named.path));
  }
  entry.plays = Plays::haggling;
  entry.parser = own_parser ? parser_of(named) : read_parser(settings, folder);
  if (trained) entry.training = AgentTraining{.file = named.path, .simulated = named.model->simulated};
  const auto manager = settings.choice<dialogue::ManagerKind>("manager", dialogue::ManagerKind::supervised);
  entry.make = [model = named.model, manager, parser = entry.parser](const AgentStart& start) {
    // A rehearsal without a folder starts no program.
    const bool opens = parser && !(parser->slow && start.folder.empty());
    return dialogue::make_dialogue_agent({model, manager, opens ? parser->open(start.folder) : nullptr},
                                         start.seed);
  };
}

}  // namespace ctlab
