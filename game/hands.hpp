// Every hand that can be drawn from a pool of chips. Private to the rules.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/chips.hpp"

namespace ctlab {

/// How many different hands `pool` holds, the empty one included. Real, since it can pass any integer.
[[nodiscard]] double count_hands(const Chips& pool);

/// The hands are numbered as ExchangeSpace numbers the proposer's: in mixed radix, with the alphabetically
/// first colour as the fastest digit. So a hand comes after every hand that it contains.
class Hands {
 public:
  struct Digit {
    Color color;
    int most;
    int stride;  ///< What one more chip of this colour adds to a hand's number.
  };

  struct Hand {
    int number = 0;
    int size = 0;
    std::array<std::uint8_t, 26> counts{};  ///< By digit.
  };

  /// Throws InputError if there are more hands than a game may have exchanges.
  explicit Hands(const Chips& pool);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const std::vector<Digit>& digits() const { return digits_; }

  /// Calls `visit(const Hand&)` for each, in order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (Hand hand; hand.number < count_; ++hand.number) {
      visit(hand);
      for (std::size_t i = 0; i < digits_.size(); ++i) {
        if (hand.counts[i] < digits_[i].most) {
          ++hand.counts[i];
          ++hand.size;
          break;
        }
        hand.size -= hand.counts[i];
        hand.counts[i] = 0;
      }
    }
  }

 private:
  std::vector<Digit> digits_;
  int count_ = 1;
};

}  // namespace ctlab
