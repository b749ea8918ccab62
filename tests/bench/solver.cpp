// The speed of the solver and the Path Finder, on one core. Exits with 1 if a target is missed.
#include <algorithm>
#include <cstdio>

#include "game/generator.hpp"
#include "game/path_finder.hpp"
#include "tests/bench/timing.hpp"

namespace {

using namespace ctlab;

template <class Work>
double slowest_game(const std::vector<Game>& games, Work work) {
  double slowest = 0;
  for (const Game& game : games) slowest = std::max(slowest, milliseconds_for([&] { (void)work(game); }));
  return slowest;
}

/// Both players cross the board, with chips spread evenly, which gives the most exchanges.
std::vector<Game> hard_games(int side, int colors, const char* proposer, const char* responder) {
  std::vector<Game> games = generate_games({.rows = side, .columns = side, .colors = colors}, 20, 1);
  for (Game& game : games) {
    game.goal = {side - 1, side - 1};
    game.players = {{{0, 0}, Chips::parse(proposer)}, {{1, 1}, Chips::parse(responder)}};
    validate(game);
  }
  return games;
}

std::vector<Route> routes_with_all_chips(const Game& game) {
  return suggest_routes(game, Side::proposer, game.players.proposer.chips + game.players.responder.chips);
}

}  // namespace

int main() {
  const std::vector<Game> usual = generate_games({}, 100'000, 1);
  const double all_usual = milliseconds_for([&] {
    for (const Game& game : usual) (void)solve(game);
  });
  const double rate = 1000 * static_cast<double>(usual.size()) / all_usual;
  const double large = slowest_game(hard_games(8, 5, "RRGGBBYYPP", "RRGGBBYYPP"), solve);
  std::printf("default games solved a second            %9.0f     (target: at least 50000)\n", rate);
  std::printf("8x8, 5 colours, 10 chips each            %9.2f ms  (target: at most 20)\n", large);

  std::vector<Game> largest = hard_games(16, 8, "RRRGGGBBBYYY", "PPPOOOCCCWWW");
  std::printf("16x16, 8 colours, 65536 exchanges        %9.2f ms\n", slowest_game(largest, solve));
  std::printf("Path Finder, default games               %9.2f ms\n",
              slowest_game({usual.begin(), usual.begin() + 1000}, routes_with_all_chips));
  std::printf("Path Finder, 16x16 with 24 chips         %9.2f ms\n",
              slowest_game(largest, routes_with_all_chips));
  // The search is deepest when a large hand is of almost no use.
  largest.resize(1);
  largest.front().board = Board(std::vector<std::string>(16, std::string(16, 'R')));
  std::printf("Path Finder, the same on a plain board   %9.2f ms\n",
              slowest_game(largest, routes_with_all_chips));
  return rate >= 50'000 && large <= 20 ? 0 : 1;
}
