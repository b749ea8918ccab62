// Net exchanges of chips, and their numbering.
#pragma once

#include <optional>
#include <vector>

#include "game/game.hpp"

namespace ctlab {

/// `give` and `take` are the proposer's. The empty exchange is "no offer".
struct Exchange {
  Chips give;
  Chips take;

  /// With the chips of one colour that go both ways cancelled.
  [[nodiscard]] Exchange net() const { return {give - take, take - give}; }
  [[nodiscard]] bool empty() const { return give == take; }
  bool operator==(const Exchange&) const = default;
};

/// The hand of `side` after an exchange that both can afford.
[[nodiscard]] Chips chips_after(const Game& game, Side side, const Exchange& exchange);

/// Every net exchange of a game, numbered from 0. Session files rely on this order: by the proposer's
/// final hand, as a mixed-radix number whose fastest digit is the alphabetically first colour.
class ExchangeSpace {
 public:
  explicit ExchangeSpace(const Game& game);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Exchange at(int index) const;
  /// The number of the exchange's net form; none if it names chips that a side does not hold.
  [[nodiscard]] std::optional<int> find(const Exchange& exchange) const;
  [[nodiscard]] int empty_index() const;

 private:
  BySide<Chips> hands_;
  std::vector<Color> colors_;
  int size_ = 1;
};

}  // namespace ctlab
