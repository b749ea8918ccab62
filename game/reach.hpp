// The one search behind walks, payoff tables and the Path Finder. Private to the rules.
//
// For every hand that can be drawn from a pool of chips, it finds the squares on which a walk that spends
// exactly that hand can end. Those follow from the hands that are one chip smaller, and a set of squares is
// a bitboard, so the work is a few machine words for each hand and colour, however many walks there are.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <tuple>
#include <vector>

#include "game/game.hpp"
#include "game/hands.hpp"

namespace ctlab {

/// Up, left, right and down; some may be off the board.
inline std::array<Square, 4> squares_beside(Square at) {
  return {
      {{at.row - 1, at.column}, {at.row, at.column - 1}, {at.row, at.column + 1}, {at.row + 1, at.column}}};
}

/// All that a score needs to know of a walk.
struct Stop {
  int distance = 0;
  int spent = 0;

  [[nodiscard]] Points score(int held, const Scoring& scoring) const {
    return (distance == 0 ? scoring.goal : 0) + scoring.chip * (held - spent) - scoring.distance * distance;
  }
  /// The movement rule. It does not depend on the chips held, so one best stop serves every larger hand.
  [[nodiscard]] bool beats(Stop rival, const Rules& rules) const {
    if (rules.movement == Movement::best_score) {
      const Points lead = score(0, rules.scoring) - rival.score(0, rules.scoring);
      if (lead != 0) return lead > 0;
    }
    return std::tie(distance, spent) < std::tie(rival.distance, rival.spent);
  }
};

/// A state is a hand's number, plus the count of hands for each step that was taken without a chip.
template <std::size_t Bits>
class Reach {
 public:
  using Squares = std::bitset<Bits>;

  /// `board` and `hands` must outlive it.
  Reach(const Board& board, Square start, Square goal, const Hands& hands)
      : board_(board), hands_(hands), start_(start), colored_(hands.digits().size()) {
    for (int row = 0; row < board.rows(); ++row) {
      for (int column = 0; column < board.columns(); ++column) {
        const Square square{row, column};
        const std::size_t place = bit(square);
        all_[place] = true;
        has_left_[place] = column > 0;
        has_right_[place] = column + 1 < board.columns();
        rings_[distance(square, goal)][place] = true;
        for (std::size_t i = 0; i < colored_.size(); ++i) {
          if (hands.digits()[i].color == board.at(square)) colored_[i][place] = true;
        }
      }
    }
    add_layer();
  }

  /// Adds the states that take one more step without a chip.
  void add_layer() {
    const int first = static_cast<int>(ends_.size());
    ends_.resize(first + hands_.count());
    onward_.resize(hands_.count());
    hands_.for_each([&](const Hands::Hand& hand) {
      // Until it is overwritten below, this hand's entry still belongs to the layer before.
      Squares ends = onward_[hand.number];
      if (first + hand.number == 0) ends[bit(start_)] = true;
      for (std::size_t i = 0; i < colored_.size(); ++i) {
        if (hand.counts[i] > 0) ends |= onward_[hand.number - hands_.digits()[i].stride] & colored_[i];
      }
      ends_[first + hand.number] = ends;
      onward_[hand.number] = ends.any() ? step_from(ends & ~rings_[0]) : ends;
    });
  }

  [[nodiscard]] bool ends_on_goal(int state) const { return (ends_[state] & rings_[0]).any(); }

  /// The least distance to the goal in this state; none if no walk spends exactly these chips.
  [[nodiscard]] std::optional<int> nearest(int state) const {
    if (ends_[state].none()) return std::nullopt;
    int ring = 0;
    while ((ends_[state] & rings_[ring]).none()) ++ring;
    return ring;
  }

  /// A walk of this state that ends `nearest` to the goal.
  [[nodiscard]] std::vector<Square> path(int state) const {
    const Squares last = ends_[state] & rings_[*nearest(state)];
    int place = 0;
    while (!last[place]) ++place;
    std::vector<Square> squares{{place / board_.columns(), place % board_.columns()}};
    while (state > 0) {
      const Square here = squares.back();
      const int stride = stride_of_spent(board_.at(here), state);
      const auto paid = stride > 0 ? square_before(here, state - stride) : std::nullopt;
      state -= paid ? stride : hands_.count();
      squares.push_back(paid ? *paid : *square_before(here, state));
    }
    std::reverse(squares.begin(), squares.end());
    return squares;
  }

 private:
  [[nodiscard]] std::size_t bit(Square square) const { return square.row * board_.columns() + square.column; }

  [[nodiscard]] Squares step_from(const Squares& from) const {
    const std::size_t row = board_.columns();
    return ((from & has_left_) >> 1U | (from & has_right_) << 1U | from >> row | from << row) & all_;
  }

  /// Zero if the state has spent no chip of this colour.
  [[nodiscard]] int stride_of_spent(Color color, int state) const {
    for (const Hands::Digit& digit : hands_.digits()) {
      if (digit.color == color && state / digit.stride % (digit.most + 1) > 0) return digit.stride;
    }
    return 0;
  }

  [[nodiscard]] std::optional<Square> square_before(Square here, int earlier_state) const {
    const Squares walking = ends_[earlier_state] & ~rings_[0];
    for (const Square square : squares_beside(here)) {
      if (board_.contains(square) && walking[bit(square)]) return square;
    }
    return std::nullopt;
  }

  const Board& board_;
  const Hands& hands_;
  Square start_;
  Squares all_;
  Squares has_left_;
  Squares has_right_;
  std::array<Squares, 2 * Board::max_side - 1> rings_;  ///< By distance to the goal.
  std::vector<Squares> colored_;                        ///< By digit.
  std::vector<Squares> ends_;                           ///< By state.
  std::vector<Squares> onward_;                         ///< By hand: one step on from the latest layer.
};

/// Returns `use(reach)`, with the narrowest bitboard that holds the board.
template <class Use>
auto with_reach(const Board& board, Square start, Square goal, const Hands& hands, Use use) {
  constexpr int word = 64;
  if (board.rows() * board.columns() <= word) {
    Reach<word> reach(board, start, goal, hands);
    return use(reach);
  }
  Reach<Board::max_side * Board::max_side> reach(board, start, goal, hands);
  return use(reach);
}

}  // namespace ctlab
