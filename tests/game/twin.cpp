#include "tests/game/twin.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "game/random.hpp"

namespace ctlab::twin {

namespace {

int steps_between(Square a, Square b) { return std::abs(a.row - b.row) + std::abs(a.column - b.column); }

struct Explorer {
  std::vector<std::string> unvisited;  ///< The board, with a blank on each square of the walk so far.
  Square goal;
  std::string chips;
  std::set<Walk> walks;

  void explore(Square at, const std::string& spent, bool detour) {
    walks.insert({spent, steps_between(at, goal), detour});
    if (at == goal) return;
    const char color = std::exchange(unvisited[at.row][at.column], ' ');
    for (const Square next : {Square{at.row + 1, at.column}, Square{at.row - 1, at.column},
                              Square{at.row, at.column + 1}, Square{at.row, at.column - 1}}) {
      if (next.row < 0 || next.row >= std::ssize(unvisited)) continue;
      if (next.column < 0 || next.column >= std::ssize(unvisited[0])) continue;
      const char price = unvisited[next.row][next.column];
      const std::size_t chip = chips.find(price);
      if (chip == std::string::npos) continue;
      std::string more = spent;
      more.insert(std::upper_bound(more.begin(), more.end(), price), price);
      chips[chip] = '-';
      explore(next, more, detour || steps_between(next, goal) > steps_between(at, goal));
      chips[chip] = price;
    }
    unvisited[at.row][at.column] = color;
  }
};

}  // namespace

Game worked_example() {
  return {.id = "g1",
          .board = Board({"RGB", "BRG", "GBR"}),
          .goal = {2, 2},
          .players = {{{0, 0}, Chips::parse("GGRB")}, {{1, 1}, Chips::parse("GY")}}};
}

Game odd_game(Seed seed, int largest_side, int most_chips) {
  Random random(seed);
  const std::string letters = "AZRGM";
  const int colors = 2 + random.below(3);
  const int columns = 1 + random.below(largest_side);
  std::vector<std::string> rows(1 + random.below(largest_side));
  for (std::string& row : rows) {
    while (std::ssize(row) < columns) row += letters[random.below(colors)];
  }
  const auto any_square = [&] {
    return Square{random.below(static_cast<int>(rows.size())), random.below(columns)};
  };
  Game game{.board = Board(rows), .goal = any_square()};
  for (const Side side : both_sides) {
    Player& player = game.players[side];
    player.at = any_square();
    if (random.chance(0.1)) player.goal = any_square();
    for (int left = random.below(most_chips + 1); left > 0; --left) {
      player.chips.add(Color{random.chance(0.05) ? letters.back() : letters[random.below(colors)]});
    }
  }
  if (random.chance(0.3))
    game.rules.scoring = {10 * random.below(4), 5 * random.below(4), 5 * random.below(4)};
  validate(game);
  return game;
}

bool Walk::operator<(const Walk& rival) const {
  return std::tie(distance, detour, spent) < std::tie(rival.distance, rival.detour, rival.spent);
}

std::set<Walk> all_walks(const Game& game, Side side, const std::string& chips) {
  Explorer explorer{game.board.letters(), game.players[side].goal.value_or(game.goal), chips};
  explorer.explore(game.players[side].at, "", false);
  return explorer.walks;
}

Result best_of(const std::set<Walk>& walks, const std::string& hand, const Rules& rules) {
  std::optional<std::tuple<int, int, int, bool>> best_rank;
  Result best;
  for (const Walk& walk : walks) {
    if (!holds(hand, walk.spent)) continue;
    const int left = static_cast<int>(hand.size() - walk.spent.size());
    int score = left * rules.scoring.chip - walk.distance * rules.scoring.distance;
    if (walk.distance == 0) score += rules.scoring.goal;
    const bool in_reach = best.goal_in_reach || walk.distance == 0;
    const std::tuple rank(rules.movement == Movement::best_score ? score : 0, -walk.distance, left,
                          !walk.detour);
    if (!best_rank || rank > *best_rank) {
      best_rank = rank;
      best = {.score = score, .distance = walk.distance, .detour = walk.detour};
    }
    best.goal_in_reach = in_reach;
  }
  return best;
}

std::set<std::string> parts_of(const std::string& chips) {
  std::set<std::string> parts{""};
  for (const char chip : chips) {
    const std::vector<std::string> earlier(parts.begin(), parts.end());
    for (const std::string& part : earlier) parts.insert(part + chip);
  }
  return parts;
}

bool holds(const std::string& hand, const std::string& part) {
  return std::includes(hand.data(), hand.data() + hand.size(), part.data(), part.data() + part.size());
}

std::string without(const std::string& hand, const std::string& part) {
  std::string rest;
  std::set_difference(hand.begin(), hand.end(), part.begin(), part.end(), std::back_inserter(rest));
  return rest;
}

bool is_walk(const Game& game, Side side, const std::vector<Square>& path) {
  if (path.empty() || path.front() != game.players[side].at) return false;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!game.board.contains(path[i]) || steps_between(path[i - 1], path[i]) != 1) return false;
    if (path[i - 1] == game.goal_of(side)) return false;
  }
  return true;
}

std::string cost_of(const Game& game, const std::vector<Square>& path) {
  std::string cost;
  for (std::size_t i = 1; i < path.size(); ++i) cost += letter_of(game.board.at(path[i]));
  std::sort(cost.begin(), cost.end());
  return cost;
}

}  // namespace ctlab::twin
