// A slow twin of the rules, written from their description: it tries every walk, with hands as sorted
// strings.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/seed.hpp"

namespace ctlab::twin {

/// Board RGB / BRG / GBR, goal [2,2]; the proposer at [0,0] with GGRB, the responder at [1,1] with GY.
Game worked_example();

/// Any shape up to `largest_side`, with hands of 0 to `most_chips`, and now and then another scoring, a goal
/// of one's own, a start on the goal, or chips of a colour that is not on the board.
Game odd_game(Seed seed, int largest_side, int most_chips);

struct Walk {
  std::string spent;
  int distance = 0;
  bool detour = false;  ///< Some step leads away from the goal.
  bool operator<(const Walk& rival) const;
};

/// Every walk that `chips` pay for and that enters no square twice, staying put included.
std::set<Walk> all_walks(const Game& game, Side side, const std::string& chips);

struct Result {
  int score = 0;
  int distance = 0;
  bool goal_in_reach = false;
  bool detour = false;  ///< No walk that always nears the goal does as well.
};

/// The best of the `walks` that `hand` pays for.
Result best_of(const std::set<Walk>& walks, const std::string& hand, const Rules& rules);

/// Every different part of `chips`.
std::set<std::string> parts_of(const std::string& chips);
bool holds(const std::string& hand, const std::string& part);
std::string without(const std::string& hand, const std::string& part);

/// Whether `path` starts at the player, goes a square at a time on the board, and stops if it meets the goal.
bool is_walk(const Game& game, Side side, const std::vector<Square>& path);
/// The sorted colours that `path` steps onto.
std::string cost_of(const Game& game, const std::vector<Square>& path);

}  // namespace ctlab::twin
