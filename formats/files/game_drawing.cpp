#include "formats/files/game_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/payoffs.hpp"

namespace ctlab {

namespace {

std::string letters_or_nothing(const Chips& chips) { return chips.empty() ? "nothing" : chips.letters(); }

/// Marks are never capitals, which are colours.
std::string drawn_square(const Game& game, Square square) {
  const BySide<bool> is_goal{game.goal_of(Side::proposer) == square, game.goal_of(Side::responder) == square};
  std::string text(1, letter_of(game.board.at(square)));
  if (is_goal.proposer || is_goal.responder) text += '*';
  if (game.players.proposer.at == square) text += 'p';
  if (game.players.responder.at == square) text += 'r';
  return text;
}

std::string drawn_board(const Game& game) {
  std::string text;
  const auto add_line = [&](const std::string& heading, const auto& cell) {
    std::string line = fmt::format("{:>4} ", heading);
    for (int column = 0; column < game.board.columns(); ++column) line += fmt::format(" {:<4}", cell(column));
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  };
  add_line("", [](int column) { return std::to_string(column); });
  for (int row = 0; row < game.board.rows(); ++row) {
    add_line(std::to_string(row), [&](int column) { return drawn_square(game, {row, column}); });
  }
  return text;
}

std::string drawn_player(const Game& game, Side side, Points no_deal) {
  const Player& player = game.players[side];
  const Square goal = game.goal_of(side);
  return fmt::format("  {:<13} at [{}, {}] with {}, goal (*) at [{}, {}], scores {} with no deal\n",
                     fmt::format("{} ({})", name_of(side), name_of(side).front()), player.at.row,
                     player.at.column, letters_or_nothing(player.chips), goal.row, goal.column, no_deal);
}

std::string drawn_equilibrium(const Payoffs& payoffs) {
  const Exchange exchange = payoffs.exchanges.at(payoffs.equilibrium);
  if (exchange.empty()) return "no offer";
  const BySide<Points> benefit = payoffs.benefit(payoffs.equilibrium);
  return fmt::format("give {}, take {}, for benefits of {} / {}", letters_or_nothing(exchange.give),
                     letters_or_nothing(exchange.take), benefit.proposer, benefit.responder);
}

}  // namespace

std::string draw_game(const Game& game) {
  const Payoffs payoffs = solve(game);
  const Scoring& scoring = game.rules.scoring;
  std::string text = game.id + '\n' + drawn_board(game);
  for (const Side side : both_sides) text += drawn_player(game, side, payoffs.no_deal[side]);
  text += fmt::format("  scoring       {} for the goal, {} a chip left, {} a square short; movement {}\n",
                      scoring.goal, scoring.chip, -scoring.distance, name_of(game.rules.movement));
  text += fmt::format("  dependency    {}\n", name_of(payoffs.dependency));
  text += fmt::format("  equilibrium   {}\n", drawn_equilibrium(payoffs));
  return text;
}

}  // namespace ctlab
