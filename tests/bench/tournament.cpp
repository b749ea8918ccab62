// One-shot matches a second, on one core. Exits with 1 if the target is missed.
#include <algorithm>
#include <cstdio>

#include "experiments/tournament/series.hpp"
#include "game/generator.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/places.hpp"

namespace {

using namespace ctlab;

constexpr int games_a_pair = 2'000;
constexpr double target_rate = 20'000;

/// Unlike a tournament, which solves a game once for both seats, this gives every match a fresh game.
void play_pair(const Tournament& tournament, std::size_t pair) {
  Rivalry rivalry(tournament, pair * tournament.fixtures.repeats);
  for (int game = 0; game < games_a_pair; ++game) {
    const std::shared_ptr<const Scenario> scenario = tournament.scenario(game);
    Yardsticks fresh(1);
    const MatchResult result =
        rivalry.play(scenario, tournament.games[game].id, fresh.of(0, *scenario), both_sides[game % 2]);
    if (result.forfeit) throw std::runtime_error(result.reason);
  }
}

double median_seconds(const Tournament& tournament, std::size_t pair) {
  return milliseconds_for([&] { play_pair(tournament, pair); }) / 1000;
}

}  // namespace

int main() {
  Tournament tournament = load_tournament(testing::source_path("experiments/tournaments/one-shot.toml"));
  tournament.games = generate_games({}, games_a_pair, 1);
  Fixtures& fixtures = tournament.fixtures;
  bool met = true;
  for (const ViewKind view : {ViewKind::task_with_payoffs, ViewKind::table, ViewKind::task}) {
    fixtures.view = view;
    std::vector<double> times(fixtures.pairs.size());
    for (std::size_t pair = 0; pair < times.size(); ++pair) times[pair] = median_seconds(tournament, pair);
    double total = 0;
    for (const double time : times) total += time;
    const double rate = games_a_pair * static_cast<double>(times.size()) / total;
    const auto slowest = std::ranges::max_element(times);
    const auto [one, two] = fixtures.pairs[slowest - times.begin()];
    std::printf("%-18s %7.0f matches a second (target: at least %.0f); slowest pair, %s and %s: %.0f\n",
                name_of(view).c_str(), rate, target_rate, fixtures.agents[one].name.c_str(),
                fixtures.agents[two].name.c_str(), games_a_pair / *slowest);
    met = met && rate >= target_rate;
  }
  return met ? 0 : 1;
}
