// What a delegate's questions are worth, and how long it takes to choose one. An argument names an SVG to
// write.
#include "models/delegate/delegate.hpp"

#include <fmt/format.h>

#include <set>

#include "analysis/figures/plot.hpp"
#include "experiments/domains/domain_toml.hpp"
#include "tests/bench/timing.hpp"
#include "tests/models/delegations.hpp"
#include "tests/support/places.hpp"

namespace {

using namespace ctlab;
using namespace ctlab::testing;

/// The delegate's constants were set on other seeds.
constexpr Seed trial_seed = 4038;
constexpr int negotiations = 504;  // As many for each opponent and seat.

std::string with_margin(const Tally& tally) {
  return fmt::format("{:+.3f} [{:+.3f}, {:+.3f}]", tally.mean(), tally.low(), tally.high());
}

PolicyTrial printed_trial(const char* name, const Scenarios& scenarios, double cost) {
  const PolicyTrial trial(scenarios, cost, trial_seed);
  fmt::print("{:<15} {:>4} {:>6} {:>9.1f} {:>5.0f}% {:>6.3f} {:>6.3f} {:>6.3f}  {}  {}\n", name,
             scenarios.size(), cost, trial.questions.mean(), 100 * trial.agreed.mean(), trial.asking.mean(),
             trial.never.mean(), trial.random.mean(), with_margin(trial.lead_over_never),
             with_margin(trial.lead_over_random));
  return trial;
}

plot::Plot trials_by_cost(const Scenarios& scenarios) {
  using plot::Mark;
  plot::Axis costs{.label = "Cost of a question"};
  std::vector<plot::Series> series{{"Look-ahead", Mark::line, 0},
                                   {"As many at random", Mark::line, 1},
                                   {"Never asks", Mark::line, -1},
                                   {"", Mark::line, 0}};
  for (const double cost : {0.001, 0.002, 0.005, 0.01, 0.02, 0.05}) {
    const PolicyTrial trial = printed_trial("Random domains", scenarios, cost);
    const std::array tallies{trial.asking, trial.random, trial.never, trial.questions};
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      series[i].points.push_back({static_cast<double>(costs.categories.size()), tallies[i].mean(),
                                  plot::Range{tallies[i].low(), tallies[i].high()}});
    }
    costs.categories.push_back(fmt::format("{}", cost));
  }
  return {.description = "A delegate's net utility and number of questions, by the cost of a question",
          .panels = {{"True utility less the cost of questions",
                      costs,
                      {.label = "Utility"},
                      {series.begin(), series.end() - 1}},
                     {"Questions in a negotiation",
                      costs,
                      {.label = "Questions", .include = {0}},
                      {series.back()}}},
          .columns = 2,
          .stamp = fmt::format("{} negotiations at each cost, with simulated owners; 95% intervals",
                               scenarios.size())};
}

/// From a view that it has not seen before, in each of its turns against a Boulware agent.
void time_questions(const std::shared_ptr<const Scenario>& scenario) {
  const Lens lens{.secret = true};
  const Bargain whole = talk_out(Bargain(scenario, alternating_turns(20)), lens,
                                 {delegate_agent({}).get(), time_dependent_agent(boulware_exponent).get()});
  Bargain bargain(scenario, whole.procedure());
  std::vector<double> times;
  for (const Move& move : whole.history()) {
    for (const Aside& aside : whole.asides()) {
      if (aside.after != bargain.turns_used()) continue;
      if (std::holds_alternative<Query>(aside.remark))
        times.push_back(
            milliseconds_for([&] { return delegate_step(blinded(lens.view(bargain, aside.by)), {}); }));
      bargain.say(aside.by, aside.remark);
    }
    bargain.play(move);
  }
  fmt::print("Choosing each of {} questions on travel ({} outcomes): {:.1f} ms at first, {:.1f} ms at most\n",
             times.size(), scenario->outcome_count(), times.at(0), std::ranges::max(times));
}

/// Each domain from both profiles, against each opponent, in each seat.
Scenarios anac_trials(const std::filesystem::path& folder) {
  Scenarios all;
  for (const auto& domain :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
    for (const auto& scenario : genius_both_ways(domain)) all.insert(all.end(), 8, scenario);
  }
  return all;
}

Scenarios copies_of_template_domain(const std::string& name) {
  const std::string text = read_file(source_path("experiments/studies/adviser/" + name + ".toml"));
  return {100, std::make_shared<DomainScenario>(parse_domain_file(text, name, DomainScale::points).facts)};
}

void print_duels(const char* name, const Scenarios& domains, const Procedure& procedure) {
  const DelegateDuels duels(domains, procedure, trial_seed);
  fmt::print("{:<22} {:>4} {:>5.0f}% {:>5.1f} {:>8.0f}% {:>8.3f} {:>9.3f}  {}\n", name, domains.size(),
             100 * duels.agreed.mean(), duels.turns.mean(), 100 * duels.in_last_turn.mean(),
             duels.scores.proposer.mean(), duels.scores.responder.mean(),
             with_margin(duels.first_movers_lead));
}

void print_self_play() {
  fmt::print("{:<22} Runs Agreed Turns Last turn Proposer Responder  Difference\n", "Two delegates");
  for (const char* name : {"job-contract", "shop-lease"})
    print_duels(name, copies_of_template_domain(name), alternating_turns(20));
  print_duels("Random domains", drawn_domains(trial_seed, 200), alternating_turns(20));
  print_duels("job-contract in 180 s", copies_of_template_domain("job-contract"),
              {.kind = ProtocolKind::alternating, .time_limit = 180'000});
}

}  // namespace

int main(int count, char** arguments) {
  const auto genius = reference_file("data/genius");
  if (genius) time_questions(genius_both_ways(*genius / "travel").front());
  print_self_play();
  fmt::print("{:<15} {:>4} {:>6} {:>9} {:>6} {:>6} {:>6} {:>6}  {:<23}  {}\n", "Scenarios", "Runs", "Cost",
             "Questions", "Agreed", "Net", "Never", "Random", "Lead over never", "Lead over random");
  const plot::Plot figure = trials_by_cost(drawn_domains(trial_seed, negotiations));
  if (count > 1) write_file(arguments[1], plot::render_svg(figure));
  const double cost = DelegateSettings{}.question_cost;
  printed_trial("Colored Trails", drawn_trails(trial_seed, negotiations), cost);
  if (genius) printed_trial("ANAC domains", anac_trials(*genius), cost);
}
