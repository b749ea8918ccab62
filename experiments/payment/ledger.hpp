// One person's account in a session.
#pragma once

#include "experiments/payment/rules.hpp"
#include "game/seed.hpp"

namespace ctlab {

struct Ledger {
  struct Line {
    int period = 0;
    std::optional<Score> score;  ///< None for a bye.
  };
  struct Adjustment {
    Money amount = 0;
    std::string reason;
  };

  bool took_part = false;   ///< Had a place, and did not decline. Anybody else gets the show-up fee alone.
  std::vector<Line> lines;  ///< The paid periods so far.
  std::vector<Adjustment> adjustments;

  /// Of all rounds played.
  [[nodiscard]] Score points() const {
    Score sum = 0;
    for (const Line& line : lines) sum += line.score.value_or(0);
    return sum;
  }
};

/// `seed` is the person's own, and fixes which periods are drawn. The total is never negative.
[[nodiscard]] Payment payment_for(const Ledger& ledger, const PaymentRules& rules, Seed seed);

}  // namespace ctlab
