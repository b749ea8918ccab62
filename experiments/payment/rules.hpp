// How a study turns points into money.
#pragma once

#include <optional>

#include "formats/wire/payment.hpp"

namespace ctlab {

struct PaymentRules {
  enum class Rounding { up, nearest, down };
  static constexpr std::int64_t million = 1'000'000;

  Currency currency;
  Money show_up_fee = 0;
  Score starting_points = 0;
  std::int64_t rate = 0;  ///< Millionths of the currency's smallest unit, for each `rate_points` points.
  int rate_points = 1;    ///< Keeps a rate such as 150 points to the euro exact.
  int drawn_periods = 0;  ///< So many of a person's periods are drawn to count; zero means all.
  std::optional<Score> bye_points;  ///< For a period sat out; none means the mean of the person's own rounds.
  Money round_to = 1;
  Rounding rounding = Rounding::up;
  Money least = 0;  ///< For anybody who had a place, show-up fee included.
};
constexpr auto names(PaymentRules::Rounding /*unused*/) { return words("up", "nearest", "down"); }

}  // namespace ctlab
