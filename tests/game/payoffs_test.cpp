#include "game/payoffs.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "game/generator.hpp"
#include "game/walk.hpp"
#include "tests/game/twin.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab {
namespace {

Exchange give_and_take(const char* give, const char* take) {
  return {Chips::parse(give), Chips::parse(take)};
}

/// How many games of a sample hold each hard case.
using CaseCounts = std::map<std::string, int>;

struct TwinRow {
  Exchange exchange;
  BySide<twin::Result> results;
  std::size_t chips_moved = 0;
};

std::vector<TwinRow> twin_table(const Game& game) {
  const std::string held = game.players.proposer.chips.letters();
  std::string pool = held + game.players.responder.chips.letters();
  std::sort(pool.begin(), pool.end());
  const auto proposer_walks = twin::all_walks(game, Side::proposer, pool);
  const auto responder_walks = twin::all_walks(game, Side::responder, pool);
  std::vector<TwinRow> table;
  for (const std::string& hand : twin::parts_of(pool)) {
    const std::string give = twin::without(held, hand);
    const std::string take = twin::without(hand, held);
    table.push_back({give_and_take(give.c_str(), take.c_str()),
                     {twin::best_of(proposer_walks, hand, game.rules),
                      twin::best_of(responder_walks, twin::without(pool, hand), game.rules)},
                     give.size() + take.size()});
  }
  return table;
}

void check_equilibrium(const Payoffs& payoffs, const std::vector<TwinRow>& table, int responder_no_deal) {
  std::vector<std::tuple<int, int, int>> acceptable;
  for (const TwinRow& row : table) {
    if (row.results.responder.score < responder_no_deal) continue;
    acceptable.emplace_back(row.results.proposer.score, row.results.responder.score, -row.chips_moved);
  }
  const auto best = *std::max_element(acceptable.begin(), acceptable.end());
  const Exchange found = payoffs.exchanges.at(payoffs.equilibrium);
  const BySide<Points> scores = payoffs.scores[payoffs.equilibrium];
  REQUIRE(std::tuple(scores.proposer, scores.responder, -found.give.total() - found.take.total()) == best);

  int equilibria = 0;
  for (int index = 0; index < payoffs.exchanges.size(); ++index) equilibria += payoffs.is_equilibrium(index);
  REQUIRE(equilibria == std::count_if(acceptable.begin(), acceptable.end(),
                                      [&](const auto& one) { return get<0>(one) == get<0>(best); }));
}

void compare_with_twin(const Game& game, CaseCounts& cases) {
  const Payoffs payoffs = solve(game);
  const std::vector<TwinRow> table = twin_table(game);
  REQUIRE(payoffs.exchanges.size() == std::ssize(table));
  BySide<twin::Result> alone;
  int wrong_rows = 0;
  bool detour = false;
  for (const TwinRow& row : table) {
    const int index = payoffs.exchanges.find(row.exchange).value();
    const BySide<Points> expected{row.results.proposer.score, row.results.responder.score};
    if (payoffs.scores[index] != expected || payoffs.exchanges.at(index) != row.exchange) ++wrong_rows;
    if (row.chips_moved == 0) alone = row.results;
    detour |= row.results.proposer.detour || row.results.responder.detour;
  }
  REQUIRE(wrong_rows == 0);
  REQUIRE(payoffs.no_deal == BySide<Points>{alone.proposer.score, alone.responder.score});
  const std::string dependency = alone.proposer.goal_in_reach
                                     ? (alone.responder.goal_in_reach ? "neither" : "responder")
                                     : (alone.responder.goal_in_reach ? "proposer" : "both");
  REQUIRE(name_of(payoffs.dependency) == dependency);
  check_equilibrium(payoffs, table, alone.responder.score);

  ++cases[dependency];
  cases["detour"] += detour;
  cases["not square"] += game.board.rows() != game.board.columns();
  cases["empty hand"] += game.players.proposer.chips.empty() || game.players.responder.chips.empty();
  cases["start on the goal"] += game.players.proposer.at == game.goal_of(Side::proposer);
  cases["own goal"] += game.goal_of(Side::proposer) != game.goal_of(Side::responder);
  cases["over 64 squares"] += game.board.rows() * game.board.columns() > 64;
}

TEST_CASE("the worked example has the scores found by hand") {
  const Payoffs payoffs = solve(twin::worked_example());
  const auto scores = [&](const char* give, const char* take) {
    return payoffs.scores[payoffs.exchanges.find(give_and_take(give, take)).value()];
  };
  CHECK(payoffs.exchanges.size() == 2 * 4 * 2 * 2);
  CHECK(payoffs.no_deal == BySide<Points>{100, -5});
  CHECK(scores("R", "") == BySide<Points>{-15, 110});
  CHECK(scores("", "Y") == BySide<Points>{110, -15});
  CHECK(scores("", "GY") == BySide<Points>{120, -30});
  CHECK(payoffs.dependency == Dependency::responder);
  CHECK(payoffs.equilibrium == payoffs.exchanges.empty_index());
}

TEST_CASE("all equilibrium offers count, and the one best for the responder is reported") {
  // The proposer needs the B and has two chips that it cannot use; the responder can walk on R but not on Y.
  const Game game{.board = Board({"GBRG"}),
                  .goal = {0, 1},
                  .players = {{{0, 0}, Chips::parse("RY")}, {{0, 3}, Chips::parse("B")}}};
  const Payoffs payoffs = solve(game);
  const int for_red = payoffs.exchanges.find(give_and_take("R", "B")).value();
  const int for_yellow = payoffs.exchanges.find(give_and_take("Y", "B")).value();
  CHECK(payoffs.benefit(for_red) == BySide<Points>{105, 5});
  CHECK(payoffs.benefit(for_yellow) == BySide<Points>{105, 0});
  CHECK(payoffs.is_equilibrium(for_yellow));
  CHECK(payoffs.equilibrium == for_red);
  CHECK_FALSE(payoffs.is_equilibrium(payoffs.exchanges.find(give_and_take("", "B")).value()));
}

TEST_CASE("a player who could reach the goal but scores more by staying depends on nobody") {
  Game game{.board = Board({"RR"}), .goal = {0, 1}};
  for (const Side side : both_sides) game.players[side].chips = Chips::parse("R");
  game.rules = {{.goal = 1, .chip = 10, .distance = 1}, Movement::best_score};
  const Payoffs payoffs = solve(game);
  CHECK(payoffs.no_deal == BySide<Points>{9, 9});
  CHECK(payoffs.dependency == Dependency::neither);
}

TEST_CASE("the solver equals its brute-force twin on odd games, under both movement rules") {
  for (const Movement movement : {Movement::closest, Movement::best_score}) {
    CaseCounts cases;
    for (Seed seed = 0; seed < 2000; ++seed) {
      CAPTURE(seed, name_of(movement));
      Game game = twin::odd_game(seed, seed % 4 == 0 ? Board::max_side : 5, 5);
      game.rules.movement = movement;
      compare_with_twin(game, cases);
    }
    REQUIRE(cases.size() == 10);
    for (const auto& [name, games] : cases) {
      CAPTURE(name, name_of(movement));
      CHECK(games >= 40);
    }
  }
}

TEST_CASE("the solver equals its twin on default games, where the two rules often disagree") {
  CaseCounts cases;
  int disagreements = 0;
  for (Game game : generate_games({}, 300, 1)) {
    CAPTURE(game.id);
    compare_with_twin(game, cases);
    const Payoffs closest = solve(game);
    game.rules.movement = Movement::best_score;
    compare_with_twin(game, cases);
    disagreements += solve(game).scores != closest.scores;
  }
  CHECK(disagreements > 30);
  CHECK(cases["detour"] > 100);
}

TEST_CASE("the solver equals its twin on OpenSpiel's boards") {
  const auto file = testing::reference_file("data/boards/openspiel100.txt");
  if (!file) return;
  std::ifstream in(*file);
  CaseCounts cases;
  int boards = 0;
  // A line: side, colours, players, the squares, three hands, three places, and the goal's place.
  for (int side = 0, unused = 0; in >> side >> unused >> unused; ++boards) {
    std::string squares;
    std::array<std::string, 3> hands;
    std::array<int, 4> places{};
    in >> squares >> hands[0] >> hands[1] >> hands[2] >> places[0] >> places[1] >> places[2] >> places[3];
    std::vector<std::string> rows(side);
    for (int row = 0; row < side; ++row) rows[row] = squares.substr(row * side, side);
    const auto square = [&](int i) { return Square{places[i] / side, places[i] % side}; };
    const int proposer = boards % 2;
    Game game{
        .board = Board(rows),
        .goal = square(3),
        .players = {{square(proposer), Chips::parse(hands[proposer])}, {square(2), Chips::parse(hands[2])}}};
    game.rules.movement = boards % 4 < 2 ? Movement::closest : Movement::best_score;
    CAPTURE(boards);
    validate(game);
    compare_with_twin(game, cases);
  }
  CHECK(boards == 100);
}

TEST_CASE("a game at the limit of exchanges, on the largest board, agrees with the walks") {
  const GeneratorOptions options{
      .rows = 16, .columns = 16, .colors = 8, .chips = 12, .mutual_benefit = false};
  Game game = generate_games(options, 1, 5).front();
  game.players.proposer.chips = Chips::parse("RRRGGGBBBYYY");
  game.players.responder.chips = Chips::parse("PPPOOOCCCWWW");
  validate(game);
  const Payoffs payoffs = solve(game);
  REQUIRE(payoffs.exchanges.size() == Game::max_exchanges);
  for (int index = 0; index < Game::max_exchanges; index += 257) {
    for (const Side side : both_sides) {
      const Chips hand = chips_after(game, side, payoffs.exchanges.at(index));
      REQUIRE(move_toward(game, side, hand).score == payoffs.scores[index][side]);
    }
  }
}

}  // namespace
}  // namespace ctlab
