#include "experiments/agents/kinds.hpp"

#include "experiments/agents/dialogue_kind.hpp"
#include "experiments/agents/frames_kind.hpp"
#include "experiments/agents/program.hpp"
#include "experiments/agents/trained_kinds.hpp"
#include "experiments/simulated/participant.hpp"
#include "experiments/study/study_folder.hpp"
#include "models/agents/arguments.hpp"
#include "models/agents/classic.hpp"
#include "models/agents/conceder.hpp"
#include "models/agents/emotive.hpp"
#include "models/agents/mirror.hpp"
#include "models/delegate/delegate_agent.hpp"

namespace ctlab {

namespace {

/// An agent without settings. `Agent::observe` is called only if it `learns`.
AgentKind plain_kind(std::string_view name, std::unique_ptr<Agent> (*make)(), Plays plays,
                     bool learns = false) {
  return {name,
          {},
          [make, plays, learns](const TomlTable& /*settings*/, StudyFolder& /*folder*/, AgentEntry& entry) {
            entry.plays = plays;
            entry.learns = learns;
            entry.make = [make](const AgentStart& /*start*/) { return make(); };
          }};
}

void seat_bidder(const TomlTable& settings, const std::function<std::unique_ptr<Agent>()>& make,
                 AgentEntry& entry) {
  const auto candour = settings.choice<Candour>("reasons", Candour::never);
  entry.plays = Plays::negotiations;
  entry.make = [make, candour](const AgentStart& /*start*/) { return arguing_agent(make(), candour); };
}

/// Likewise for a negotiator that knows only offers. Questions and attacks are answered for it.
AgentKind bidder_kind(std::string_view name, std::unique_ptr<Agent> (*make)(), bool learns = false) {
  return {name,
          {"reasons"},
          [make, learns](const TomlTable& settings, StudyFolder& /*folder*/, AgentEntry& entry) {
            seat_bidder(settings, make, entry);
            entry.learns = learns;
          }};
}

AgentKind time_dependent_kind(std::string_view name, double usual_exponent) {
  return {name,
          {"exponent", "reasons"},
          [usual_exponent](const TomlTable& settings, StudyFolder& /*folder*/, AgentEntry& entry) {
            const double exponent = settings.number("exponent", 0.001, 1000, usual_exponent);
            seat_bidder(
                settings, [exponent] { return time_dependent_agent(exponent); }, entry);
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
  entry.plays = Plays::all;
  entry.make = [populations](const AgentStart& start) { return simulated_agent(populations, start.seed); };
}

void read_delegate(const TomlTable& settings, StudyFolder& /*folder*/, AgentEntry& entry) {
  constexpr int max_questions = 200;
  SimulatedDelegation delegation;
  delegation.policy = settings.choice<Asking>("policy", delegation.policy);
  if (settings.has("questions") && delegation.policy != Asking::random)
    settings.fail("questions", R"(questions is for policy = "random"; to set a limit, use most_questions)");
  if (settings.has("most_questions") && delegation.policy != Asking::look_ahead)
    settings.fail("most_questions", R"(most_questions is for policy = "look-ahead"; remove it)");
  DelegateSettings& limits = delegation.settings;
  limits.question_cost = settings.number("question_cost", 0, 1, limits.question_cost);
  limits.most_questions = settings.integer("most_questions", 0, max_questions, limits.most_questions);
  delegation.random_questions = settings.integer("questions", 0, max_questions, delegation.random_questions);
  delegation.noise = settings.number("noise", 0, 1, delegation.noise);
  entry.plays = Plays::negotiations;
  entry.make = [delegation](const AgentStart& /*start*/) { return delegate_agent(delegation); };
}

}  // namespace

const std::vector<AgentKind>& agent_kinds() {
  static const std::vector<AgentKind> kinds{
      plain_kind("equilibrium", equilibrium_agent, Plays::one_shot),
      plain_kind("nash", nash_agent, Plays::one_shot),
      plain_kind("random", random_agent, Plays::both),
      bidder_kind("mirror", mirror_agent),
      time_dependent_kind("boulware", boulware_exponent),
      time_dependent_kind("linear", linear_exponent),
      time_dependent_kind("conceder", conceder_exponent),
      bidder_kind("emotive", emotive_agent),
      {"delegate", {"question_cost", "most_questions", "policy", "questions", "noise"}, read_delegate},
      {"frames", {"frames", "learn"}, read_frames_agent},
      {.name = "dialogue",
       .keys = {"model", "manager", "parser"},
       .read = read_dialogue_agent,
       .has_words = true},
      {"human-like", {"model"}, read_human_like, true},
      {"learned", {"model"}, read_learned, true},
      {"simulated", {"populations", "population"}, read_simulated},
      {.name = "program",
       .keys = {"command", "time_limit", "start_limit", "learns", "show_output"},
       .read = read_program,
       .needs_settings = true,
       .has_words = true},
  };
  return kinds;
}

}  // namespace ctlab
