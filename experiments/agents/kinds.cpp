#include "experiments/agents/kinds.hpp"

#include "experiments/agents/program.hpp"
#include "experiments/agents/trained_kinds.hpp"
#include "experiments/simulated/participant.hpp"
#include "experiments/study/study_folder.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/conceder.hpp"
#include "models/agents/mirror.hpp"

namespace ctlab {

namespace {

AgentKind plain_kind(std::string_view name, std::unique_ptr<Agent> (*make)(), Plays plays) {
  return {name, {}, [make, plays](const TomlTable& /*settings*/, StudyFolder& /*folder*/, AgentEntry& entry) {
            entry.plays = plays;
            entry.make = [make](const AgentStart& /*start*/) { return make(); };
          }};
}

AgentKind time_dependent_kind(std::string_view name, double usual_exponent) {
  return {name,
          {"exponent"},
          [usual_exponent](const TomlTable& settings, StudyFolder& /*folder*/, AgentEntry& entry) {
            const double exponent = settings.number("exponent", 0.001, 1000, usual_exponent);
            entry.plays = Plays::negotiations;
            entry.make = [exponent](const AgentStart& /*start*/) { return time_dependent_agent(exponent); };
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
      plain_kind("equilibrium", equilibrium_agent, Plays::one_shot),
      plain_kind("nash", nash_agent, Plays::one_shot),
      plain_kind("random", random_agent, Plays::both),
      plain_kind("mirror", mirror_agent, Plays::negotiations),
      time_dependent_kind("boulware", boulware_exponent),
      time_dependent_kind("linear", linear_exponent),
      time_dependent_kind("conceder", conceder_exponent),
      {"human-like", {"model"}, read_human_like, true},
      {"learned", {"model"}, read_learned, true},
      {"simulated", {"populations", "population"}, read_simulated},
      {"program", {"command", "time_limit", "start_limit", "learns", "show_output"}, read_program, true},
  };
  return kinds;
}

}  // namespace ctlab
