#include "experiments/agents/kinds.hpp"

#include "experiments/agents/program.hpp"
#include "experiments/agents/trained_kinds.hpp"
#include "experiments/simulated/participant.hpp"
#include "experiments/study/study_folder.hpp"
#include "models/agents/classic.hpp"

namespace ctlab {

namespace {

AgentKind plain_kind(std::string_view name, std::unique_ptr<Agent> (*make)()) {
  return {name, {}, [make](const TomlTable& /*settings*/, StudyFolder& /*folder*/, AgentEntry& entry) {
            entry.make = [make](const AgentStart& /*start*/) { return make(); };
          }};
}

void read_simulated(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry) {
  Populations populations = default_populations();
  if (settings.has("populations")) {
    const NamedFile file = folder.read(settings, "populations", max_toml_size);
    populations = parse_populations(file.bytes, file.shown);
  }
  if (settings.has("population"))
    populations.fill(
        Population(populations[static_cast<std::size_t>(settings.choice<ViewKind>("population"))]));
  entry.make = [populations](const AgentStart& start) { return simulated_agent(populations, start.seed); };
}

}  // namespace

const std::vector<AgentKind>& agent_kinds() {
  static const std::vector<AgentKind> kinds{
      plain_kind("equilibrium", equilibrium_agent),
      plain_kind("nash", nash_agent),
      plain_kind("random", random_agent),
      {"human-like", {"model"}, read_human_like, true},
      {"learned", {"model"}, read_learned, true},
      {"simulated", {"populations", "population"}, read_simulated},
      {"program", {"command", "time_limit", "start_limit", "learns", "show_output"}, read_program, true},
  };
  return kinds;
}

}  // namespace ctlab
