#include "game/walk.hpp"

#include "game/payoffs.hpp"
#include "tests/game/twin.hpp"
#include "tests/support/catch.hpp"

namespace ctlab {
namespace {

TEST_CASE("the players of the worked example walk as described") {
  const Game game = twin::worked_example();
  const Finish proposer = move_toward(game, Side::proposer, game.players.proposer.chips);
  CHECK(proposer.path.back() == game.goal);
  CHECK(twin::cost_of(game, proposer.path) == "BGGR");
  CHECK(proposer.score == 100);

  const Finish responder = move_toward(game, Side::responder, game.players.responder.chips);
  CHECK(responder.path == std::vector<Square>{{1, 1}, {1, 2}});
  CHECK(responder.left.letters() == "Y");
  CHECK(responder.distance == 1);
  CHECK(responder.score == -5);
}

TEST_CASE("a detour that first leads away from the goal is found") {
  const Finish finish = move_toward(Board({"RBR", "RRR"}), {0, 0}, {0, 2}, Chips::parse("RRRRG"), {});
  CHECK(finish.path == std::vector<Square>{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2}});
  CHECK(finish.score == 110);
}

TEST_CASE("closest pays three chips to get one square nearer, and best-score stays put") {
  const Board board({"RBRB", "RRRB"});
  const Chips chips = Chips::parse("RRR");
  const Finish closest = move_toward(board, {0, 0}, {0, 3}, chips, {.movement = Movement::closest});
  CHECK(closest.path.back() == Square{1, 2});
  CHECK(closest.score == -30);
  const Finish best = move_toward(board, {0, 0}, {0, 3}, chips, {.movement = Movement::best_score});
  CHECK(best.path.size() == 1);
  CHECK(best.score == 30 - 45);
}

TEST_CASE("a walk never wraps round the edge of the board") {
  CHECK(move_toward(Board({"BBR", "RBB"}), {0, 2}, {1, 0}, Chips::parse("R"), {}).score == 10 - 45);
  CHECK(move_toward(Board({"BBR", "RBB"}), {1, 0}, {0, 2}, Chips::parse("R"), {}).score == 10 - 45);
}

TEST_CASE("a player who starts on the goal stays there with every chip") {
  const Finish finish = move_toward(Board({"RR"}), {0, 0}, {0, 0}, Chips::parse("RR"), {});
  CHECK(finish.path.size() == 1);
  CHECK(finish.score == 120);
}

TEST_CASE("a hand that no game could hold is refused, not searched") {
  const Chips huge = Chips::parse("AAAABBBBCCCCDDDDEEEEFFFFGGGGHHHH");
  CHECK_THROWS_WITH(move_toward(Board({"AB"}), {0, 0}, {0, 1}, huge, {}), Mentions("65536"));
}

TEST_CASE("every walk is legal, is paid for, and scores what the payoff table says") {
  for (Seed seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Game game = twin::odd_game(seed, seed % 3 == 0 ? Board::max_side : 5, 6);
    game.rules.movement = seed % 2 == 0 ? Movement::closest : Movement::best_score;
    const Scoring& points = game.rules.scoring;
    const Payoffs payoffs = solve(game);
    for (int index = 0; index < payoffs.exchanges.size(); ++index) {
      for (const Side side : both_sides) {
        const Chips hand = chips_after(game, side, payoffs.exchanges.at(index));
        const Finish finish = move_toward(game, side, hand);
        REQUIRE(twin::is_walk(game, side, finish.path));
        REQUIRE(finish.left + Chips::parse(twin::cost_of(game, finish.path)) == hand);
        const int short_by = distance(finish.path.back(), game.goal_of(side));
        REQUIRE(finish.distance == short_by);
        REQUIRE(finish.score == (short_by == 0 ? points.goal : -short_by * points.distance) +
                                    finish.left.total() * points.chip);
        REQUIRE(finish.score == payoffs.scores[index][side]);
      }
    }
  }
}

}  // namespace
}  // namespace ctlab
