// One game of Colored Trails, after Gal, Grosz, Pfeffer, Shieber and Allain.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/board.hpp"
#include "game/side.hpp"

namespace ctlab {

using Points = int;

struct Scoring {
  Points goal = 100;     ///< For ending on the goal.
  Points chip = 10;      ///< For each chip left.
  Points distance = 15;  ///< Lost for each square between the end of the walk and the goal.
  bool operator==(const Scoring&) const = default;
};

enum class Movement {
  closest,     ///< Least distance to the goal, then most chips left: the paper's rule.
  best_score,  ///< Highest score, staying put included: the original software's rule.
};
constexpr auto names(Movement /*unused*/) { return words("closest", "best-score"); }

struct Rules {
  Scoring scoring;
  Movement movement = Movement::closest;
  bool operator==(const Rules&) const = default;
};

struct Player {
  Square at;
  Chips chips;
  std::optional<Square> goal;  ///< In place of the game's.
  bool operator==(const Player&) const = default;
};

struct Game {
  static constexpr int max_colors = 8;  ///< On the board and in both hands together.
  static constexpr int max_chips = 40;  ///< In one hand.
  static constexpr int max_exchanges = 65536;
  static constexpr Points max_points = 1'000'000;  ///< For each part of the scoring.

  std::string id;
  Board board;
  Square goal;
  BySide<Player> players;
  Rules rules;

  [[nodiscard]] Square goal_of(Side side) const { return players[side].goal.value_or(goal); }
  /// The colours on the board or in a hand, in alphabetical order.
  [[nodiscard]] std::vector<Color> colors() const;
  bool operator==(const Game&) const = default;
};

/// Throws InputError, naming the cause, if the game breaks a rule or a limit. All else assumes that it
/// passed.
void validate(const Game& game);

}  // namespace ctlab
