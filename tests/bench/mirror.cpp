// The mirroring strategy against itself, with private preferences.
#include <fmt/format.h>

#include <set>

#include "game/generator.hpp"
#include "game/trails_scenario.hpp"
#include "tests/models/duels.hpp"
#include "tests/support/places.hpp"

int main() {
  using namespace ctlab;
  using namespace ctlab::testing;
  const auto row = [](const std::string& name, const Scenarios& scenarios) {
    SelfPlay play;
    for (const int deadline : {10, 20, 50, 200}) play.add(scenarios, deadline);
    fmt::print("{:<30} {:>5} {:>6.1f}% {:>9.4f} {:>6.1f}\n", name, play.runs, 100 * play.agreement(),
               play.mean_gap(), play.turns / play.deals);
  };
  fmt::print("{:<30} {:>5} {:>7} {:>9} {:>6}\n", "Deadlines 10, 20, 50 and 200", "Runs", "Agreed", "Distance",
             "Turns");
  if (const auto folder = reference_file("data/genius")) {
    Scenarios all;
    for (const auto& domain :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(*folder), {})) {
      const Scenarios both = genius_both_ways(domain);
      row("  " + domain.filename().string(), both);
      all.insert(all.end(), both.begin(), both.end());
    }
    row("ANAC domains", all);
  }
  row("Random domains", drawn_domains(1, 500));
  Scenarios trails;
  trails.reserve(200);
  for (const Game& game : generate_games({.own_goals = true}, 200, 1))
    trails.push_back(std::make_shared<TrailsScenario>(game));
  row("Colored Trails, private goals", trails);
}
