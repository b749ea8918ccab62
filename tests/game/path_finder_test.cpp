#include "game/path_finder.hpp"

#include <algorithm>
#include <tuple>

#include "game/generator.hpp"
#include "game/walk.hpp"
#include "tests/game/twin.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

using MissingAndSteps = std::pair<int, int>;

/// Checks what holds of any suggestion, and returns what the routes are ranked by.
std::vector<MissingAndSteps> checked_ranks(const Game& game, Side side, const Chips& hand, int count) {
  const std::vector<Route> routes = suggest_routes(game, side, hand, count);
  std::vector<MissingAndSteps> ranks;
  for (const Route& route : routes) {
    REQUIRE(twin::is_walk(game, side, route.path));
    REQUIRE(route.path.back() == game.goal_of(side));
    REQUIRE(route.needed.letters() == twin::cost_of(game, route.path));
    REQUIRE(route.missing.letters() == twin::without(route.needed.letters(), hand.letters()));
    REQUIRE(std::count_if(routes.begin(), routes.end(),
                          [&](const Route& rival) { return route.needed.contains(rival.needed); }) == 1);
    ranks.emplace_back(route.missing.total(), route.needed.total());
  }
  REQUIRE(std::is_sorted(ranks.begin(), ranks.end()));
  if (const Finish finish = move_toward(game, side, hand); finish.distance == 0) {
    REQUIRE(routes.front().path == finish.path);
  }
  return ranks;
}

std::vector<MissingAndSteps> ranks_by_brute_force(const Game& game, Side side, const std::string& hand) {
  std::string plenty;
  for (const std::string& row : game.board.letters()) plenty += row;
  std::set<std::string> costs;
  for (const twin::Walk& walk : twin::all_walks(game, side, plenty)) {
    if (walk.distance == 0) costs.insert(walk.spent);
  }
  std::vector<MissingAndSteps> ranks;
  for (const std::string& cost : costs) {
    const auto cheaper = [&](const std::string& rival) { return rival != cost && twin::holds(cost, rival); };
    if (std::any_of(costs.begin(), costs.end(), cheaper)) continue;
    ranks.emplace_back(twin::without(cost, hand).size(), cost.size());
  }
  std::sort(ranks.begin(), ranks.end());
  return ranks;
}

/// Dijkstra's search over squares and chips left, for boards with too many walks to list.
MissingAndSteps best_rank_by_search(const Game& game, Side side, const std::string& hand) {
  const Square start = game.players[side].at;
  std::set<std::tuple<int, int, int, int, std::string>> open{{0, 0, start.row, start.column, hand}};
  std::set<std::tuple<int, int, std::string>> done;
  while (true) {
    const auto [missing, steps, row, column, left] = open.extract(open.begin()).value();
    if (Square{row, column} == game.goal_of(side)) return {missing, steps};
    if (!done.emplace(row, column, left).second) continue;
    for (const Square next : {Square{row + 1, column}, Square{row - 1, column}, Square{row, column + 1},
                              Square{row, column - 1}}) {
      if (!game.board.contains(next)) continue;
      const std::string after = twin::without(left, {letter_of(game.board.at(next))});
      open.emplace(missing + (after == left ? 1 : 0), steps + 1, next.row, next.column, after);
    }
  }
}

TEST_CASE("the responder of the worked example is told that it lacks an R") {
  const Game game = twin::worked_example();
  const std::vector<Route> routes = suggest_routes(game, Side::responder, Chips::parse("GY"));
  REQUIRE(routes.size() == 2);
  CHECK(routes[0].path == std::vector<Square>{{1, 1}, {1, 2}, {2, 2}});
  CHECK(routes[0].missing.letters() == "R");
  CHECK(routes[1].missing.letters() == "BR");
}

TEST_CASE("a long route that can be paid for comes before a short one that cannot") {
  const Game game{.board = Board({"RBR", "RRR"}), .goal = {0, 2}};
  CHECK(checked_ranks(game, Side::proposer, Chips::parse("RRRR"), 3) ==
        std::vector<MissingAndSteps>{{0, 4}, {1, 2}});
}

TEST_CASE("the Path Finder equals brute force on small boards") {
  int lacking = 0;
  int with_alternatives = 0;
  for (Seed seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const Game game = twin::odd_game(seed, seed % 50 == 0 ? 5 : 4, 5);
    const Side side = both_sides[seed % 2];
    const Chips hand = game.players[side].chips;
    std::vector<MissingAndSteps> expected = ranks_by_brute_force(game, side, hand.letters());
    expected.resize(std::min<std::size_t>(expected.size(), 5));
    REQUIRE(checked_ranks(game, side, hand, 5) == expected);
    lacking += expected.front().first > 0;
    with_alternatives += expected.size() > 2;
  }
  CHECK(lacking > 200);
  CHECK(with_alternatives > 50);
}

TEST_CASE("the first route is the best there is on large boards too") {
  for (Seed seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    const Game game = twin::odd_game(seed, Board::max_side, 5);
    const Chips hand = game.players.proposer.chips + game.players.responder.chips;
    REQUIRE(checked_ranks(game, Side::proposer, hand, 3).front() ==
            best_rank_by_search(game, Side::proposer, hand.letters()));
  }
}

TEST_CASE("the largest board and hand still get three routes from corner to corner") {
  const GeneratorOptions options{
      .rows = 16, .columns = 16, .colors = 8, .chips = 12, .mutual_benefit = false};
  for (Game game : generate_games(options, 3, 2)) {
    game.players.proposer.at = {0, 0};
    game.goal = {15, 15};
    const auto ranks = checked_ranks(game, Side::proposer, Chips::parse("RRRGGGBBBYYYPPPOOOCCCWWW"), 3);
    REQUIRE(ranks.size() == 3);
    CHECK(ranks.front().first >= 30 - 24);
  }
}

}  // namespace
}  // namespace ctlab
