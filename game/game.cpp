#include "game/game.hpp"

#include <algorithm>
#include <cstdint>

#include "game/error.hpp"
#include "game/hands.hpp"

namespace ctlab {

namespace {

constexpr std::size_t longest_id = 100;

void check_id(const std::string& id) {
  if (id.size() > longest_id) {
    throw InputError("the id is longer than the limit of " + std::to_string(longest_id) + " bytes");
  }
  if (std::any_of(id.begin(), id.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) {
    throw InputError("the id holds a line break or another control character");
  }
}

void check_on_board(const Board& board, Square square, const std::string& what) {
  if (board.contains(square)) return;
  throw InputError(what + " [" + std::to_string(square.row) + ", " + std::to_string(square.column) +
                   "] is off the board; rows run from 0 to " + std::to_string(board.rows() - 1) +
                   " and columns from 0 to " + std::to_string(board.columns() - 1));
}

void check_player(const Game& game, Side side) {
  const Player& player = game.players[side];
  const std::string who = "the " + name_of(side);
  check_on_board(game.board, player.at, who + "'s square");
  if (player.goal) check_on_board(game.board, *player.goal, who + "'s goal");
  if (player.chips.total() > Game::max_chips) {
    throw InputError(who + " has " + std::to_string(player.chips.total()) + " chips; the limit is " +
                     std::to_string(Game::max_chips));
  }
}

void check_points(Points points, const char* part) {
  if (points >= 0 && points <= Game::max_points) return;
  throw InputError(std::string("the scoring's \"") + part + "\" is " + std::to_string(points) +
                   "; it must be from 0 to " + std::to_string(Game::max_points));
}

}  // namespace

std::vector<Color> Game::colors() const {
  Chips seen = players.proposer.chips + players.responder.chips;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const Color color = board.at({row, column});
      if (seen.count(color) == 0) seen.add(color);
    }
  }
  return seen.colors();
}

void validate(const Game& game) {
  check_id(game.id);
  if (game.board.rows() == 0) throw InputError("the board has no squares");
  for (const Side side : both_sides) check_player(game, side);
  check_on_board(game.board, game.goal, "the goal");
  check_points(game.rules.scoring.goal, "goal");
  check_points(game.rules.scoring.chip, "chip");
  check_points(game.rules.scoring.distance, "distance");
  if (const std::size_t colors = game.colors().size(); colors > Game::max_colors) {
    throw InputError("the board and the chips have " + std::to_string(colors) + " colours; the limit is " +
                     std::to_string(Game::max_colors));
  }
  const double exchanges = count_hands(game.players.proposer.chips + game.players.responder.chips);
  if (exchanges > Game::max_exchanges) {
    throw InputError("the chips allow " + std::to_string(static_cast<std::int64_t>(exchanges)) +
                     " exchanges; the limit is " + std::to_string(Game::max_exchanges) +
                     ", so use fewer chips or colours");
  }
}

}  // namespace ctlab
