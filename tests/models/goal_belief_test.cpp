#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "game/payoffs.hpp"
#include "models/beliefs/belief.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

/// The responder stands between a red and a blue square, and the proposer holds one chip of each.
Game game_at_a_fork() {
  return {.board = Board({"RGB"}), .players = {{{0, 1}, Chips::parse("RB")}, {{0, 1}, Chips::parse("G")}}};
}

/// The model of docs/adviser.md for one goal, summed over every run of aims.
struct EveryRunOfAims {
  std::vector<double> gains;  ///< By exchange.
  int empty = 0;

  EveryRunOfAims(Game game, Square goal) {
    game.players.responder.goal = goal;
    const Payoffs payoffs = solve(game);
    empty = payoffs.exchanges.empty_index();
    gains.resize(payoffs.scores.size());
    for (int i = 0; i < std::ssize(gains); ++i) gains[i] = payoffs.benefit(i).responder;
    const double most = std::ranges::max(gains);
    for (double& gain : gains) gain /= most;
  }

  [[nodiscard]] double offer(Outcome bid, int aim) const {
    const auto near = [&](int i) { return std::exp(-std::pow((gains[i] - aim / 10.0) / 0.07, 2) / 2); };
    double all = 0;
    for (int i = 0; i < std::ssize(gains); ++i) all += i == empty ? 0 : near(i);
    return 0.95 * near(bid) / all + 0.05 / static_cast<double>(gains.size() - 1);
  }

  static double step(int from, int to) {
    double all = 0;
    for (int down = 0; down <= from; ++down) all += std::pow(0.5, down);
    return 0.1 / 11 + (to <= from ? 0.9 * std::pow(0.5, from - to) / all : 0);
  }

  [[nodiscard]] double likelihood(const std::array<Outcome, 3>& bids) const {
    double sum = 0;
    for (int run = 0; run < 11 * 11 * 11; ++run) {
      const std::array aims{run % 11, run / 11 % 11, run / 121};
      sum += (aims[0] + 1) * offer(bids[0], aims[0]) * step(aims[0], aims[1]) * offer(bids[1], aims[1]) *
             step(aims[1], aims[2]) * offer(bids[2], aims[2]);
    }
    return sum;
  }
};

TEST_CASE("the chances of goals equal a sum over every run of aims") {
  const Game game{.board = Board({"RGB", "BRG"}),
                  .players = {{{1, 2}, Chips::parse("RGB")}, {{0, 0}, Chips::parse("B")}}};
  const std::array<Outcome, 3> bids{0, 1, 4};
  const auto belief = goal_belief(game, Side::responder);
  for (const Outcome bid : {0, 0, 1, 4, 1}) belief->observe(bid);
  std::vector<double> odds(6);
  for (int square = 1; square < 6; ++square)
    odds[square] = EveryRunOfAims(game, {square / 3, square % 3}).likelihood(bids);
  const double total = std::reduce(odds.begin(), odds.end());
  const std::vector<double> chances = belief->estimate();
  for (int square = 0; square < 6; ++square) CHECK(chances[square] == Approx(odds[square] / total));
  CHECK(std::ranges::max(chances) > 0.3);
}

TEST_CASE("named colours and refusals move the chances of goals as by hand") {
  const Game game = game_at_a_fork();
  const auto belief = goal_belief(game, Side::responder);
  CHECK(belief->estimate() == std::vector{0.5, 0.0, 0.5});

  belief->hear({{2}});  // Red, of B, G and R.
  const double red = 0.75 * 0.9 * 0.9 * 0.9 + 0.25 / 8;
  const double blue = 0.75 * 0.1 * 0.9 * 0.1 + 0.25 / 8;
  CHECK(belief->estimate()[0] == Approx(red / (red + blue)));

  belief->hear({});
  const auto giving = [&](const char* chips) { return *ExchangeSpace(game).find({Chips::parse(chips), {}}); };
  // With the goal on red, it would have refused what reaches the goal: only a stray refusal does.
  belief->observe_refusal(giving("R"), giving("B"));
  CHECK(belief->estimate()[0] == Approx(0.1 / 1.1));
  CHECK(belief->utilities()[giving("B")] > belief->utilities()[giving("R")]);
}

TEST_CASE("on the largest board, blocks of squares share their chances") {
  const Chips hand = Chips::parse("RRRRGGGGBBBBYYYY");
  const Game game{.board = Board(std::vector<std::string>(16, "RGBYRGBYRGBYRGBY")),
                  .players = {{{0, 0}, hand}, {{8, 8}, hand}}};
  const auto belief = goal_belief(game, Side::responder);
  for (const Outcome bid : {0, 4, 400}) belief->observe(bid);
  const std::vector<double> chances = belief->estimate();
  CHECK(std::reduce(chances.begin(), chances.end()) == Approx(1));
  CHECK(std::ranges::count(chances, 0.0) == 1);
  CHECK(chances[0] == chances[17]);
}

}  // namespace
}  // namespace ctlab::testing
