#include "game/generator.hpp"

#include <map>
#include <set>

#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

const std::vector<Dependency> every_class{Dependency::neither, Dependency::proposer, Dependency::responder,
                                          Dependency::both};

bool some_exchange_benefits_both(const Game& game) {
  const Payoffs payoffs = solve(game);
  for (int index = 0; index < payoffs.exchanges.size(); ++index) {
    if (payoffs.benefit(index).proposer > 0 && payoffs.benefit(index).responder > 0) return true;
  }
  return false;
}

std::map<std::string, int> count_by_class(const std::vector<Game>& games) {
  std::map<std::string, int> counts;
  for (const Game& game : games) ++counts[name_of(solve(game).dependency)];
  return counts;
}

BySide<double> mean_equilibrium(const std::vector<Game>& games) {
  BySide<double> mean;
  for (const Game& game : games) {
    const Payoffs payoffs = solve(game);
    for (const Side side : both_sides) {
      mean[side] += payoffs.benefit(payoffs.equilibrium)[side] / static_cast<double>(games.size());
    }
  }
  return mean;
}

TEST_CASE("own goals are drawn independently, and nobody starts on theirs") {
  GeneratorOptions options;
  options.dependencies = every_class;
  options.mutual_benefit = false;
  options.own_goals = true;
  int coinciding = 0;
  for (const Game& game : generate_games(options, 800, 3)) {
    for (const Side side : both_sides) REQUIRE(game.players[side].at != game.players[side].goal.value());
    coinciding += game.goal_of(Side::proposer) == game.goal_of(Side::responder) ? 1 : 0;
  }
  CHECK(coinciding == Approx(800.0 / 16).margin(21));  // Three standard deviations.
}

TEST_CASE("a seed fixes the games, and asking for more keeps the first") {
  std::vector<Game> more = generate_games({}, 30, 7);
  more.resize(20);
  CHECK(generate_games({}, 20, 7) == more);
  CHECK(generate_games({}, 20, 8) != more);
}

TEST_CASE("by default somebody needs help, some exchange benefits both, and nobody starts on the goal") {
  const std::vector<Game> games = generate_games({}, 4000, 1);
  for (const Game& game : games) {
    REQUIRE(some_exchange_benefits_both(game));
    for (const Side side : both_sides) REQUIRE(game.players[side].at != game.goal);
  }
  CHECK_FALSE(count_by_class(games).contains("neither"));
  // Figures measured without this code.
  CHECK(mean_equilibrium(games).proposer == Approx(77).margin(4));
  CHECK(mean_equilibrium(games).responder == Approx(33).margin(4));
}

TEST_CASE("without filters about one game in three has an exchange that benefits both") {
  const auto games = generate_games({.dependencies = every_class, .mutual_benefit = false}, 3000, 2);
  CHECK(std::count_if(games.begin(), games.end(), some_exchange_benefits_both) == Approx(1000).margin(150));
  CHECK(count_by_class(games).size() == 4);
}

TEST_CASE("generated games have the size, colours, chips, rules and ids asked for") {
  const Rules rules{{50, 5, 20}, Movement::best_score};
  const auto games = generate_games(
      {.rows = 3, .columns = 7, .colors = 5, .chips = 6, .rules = rules, .id_prefix = "x"}, 40, 3);
  std::set<char> letters;
  for (const Game& game : games) {
    CHECK_NOTHROW(validate(game));
    CHECK(std::pair(game.board.rows(), game.board.columns()) == std::pair(3, 7));
    CHECK(game.rules == rules);
    for (const Side side : both_sides) CHECK(game.players[side].chips.total() == 6);
    for (const Color color : game.colors()) letters.insert(letter_of(color));
  }
  CHECK(std::string(letters.begin(), letters.end()) == "BGPRY");
  CHECK(games.back().id == "x40");
}

TEST_CASE("balance shares the games out among the classes, even while the mean is steered") {
  const auto games = generate_games({.balance = true, .equilibrium_mean = BySide<double>{60, 50}}, 61, 4);
  CHECK(count_by_class(games) ==
        std::map<std::string, int>{{"proposer", 20}, {"responder", 20}, {"both", 21}});
  CHECK(mean_equilibrium(games).proposer == Approx(60).margin(0.5));
  CHECK(mean_equilibrium(games).responder == Approx(50).margin(0.5));
}

TEST_CASE("no game comes twice, and the generator gives up when there are no more") {
  // One colour on two squares: only the place of the goal can differ.
  const GeneratorOptions tiny{
      .rows = 1, .columns = 2, .colors = 1, .dependencies = every_class, .mutual_benefit = false};
  const auto games = generate_games(tiny, 2, 1);
  CHECK(games[0].goal != games[1].goal);
  CHECK_THROWS_WITH(generate_games(tiny, 3, 1), Mentions("found 2 of 3"));
}

TEST_CASE("an equilibrium mean that no games have is refused with the nearest found") {
  CHECK_THROWS_WITH(generate_games({.equilibrium_mean = BySide<double>{500, 500}}, 4, 1),
                    Mentions("the nearest had"));
}

TEST_CASE("generator settings past a limit are refused") {
  CHECK_THROWS_WITH(generate_games({}, 0, 1), Mentions("count of games is 0"));
  CHECK_THROWS_WITH(generate_games({.rows = 17}, 1, 1), Mentions("rows is 17"));
  CHECK_THROWS_WITH(generate_games({.rows = 1, .columns = 1}, 1, 1), Mentions("beside the goal"));
  CHECK_THROWS_WITH(generate_games({.colors = 9}, 1, 1), Mentions("colors is 9"));
  CHECK_THROWS_WITH(generate_games({.chips = 41}, 1, 1), Mentions("chips is 41"));
  CHECK_THROWS_WITH(generate_games({.colors = 8, .chips = 13}, 1, 1), Mentions("102400 exchanges"));
  CHECK_THROWS_WITH(generate_games({.rules = {.scoring = {.goal = -1}}}, 1, 1), Mentions("\"goal\" is -1"));
  CHECK_THROWS_WITH(generate_games({.dependencies = {}}, 1, 1), Mentions("no dependency class"));
  CHECK_THROWS_WITH(generate_games({.equilibrium_mean = BySide<double>{-1, 0}}, 1, 1),
                    Mentions("zero or more"));
}

}  // namespace
}  // namespace ctlab
