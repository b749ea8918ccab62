// Which prices can be offered and what they score, written a second time.
#pragma once

#include <algorithm>
#include <cmath>

#include "game/listing.hpp"

namespace ctlab {

/// How far a logged score may lie from `price_scores`, since the server rounds it to hundredths.
constexpr double price_score_rounding = 0.005;

/// The sides share the points as the price divides the way from one target to the other.
[[nodiscard]] inline BySide<Score> price_scores(const Listing& listing, double price) {
  const double saved =
      std::clamp((listing.price - price) / (listing.price - listing.target.value()), 0.0, 1.0);
  return {listing.points * saved, listing.points * (1 - saved)};
}

[[nodiscard]] inline bool can_be_offered(const Listing& listing, double price) {
  const double unit =
      listing.price < 10 ? 0.01 : std::max(1.0, std::pow(10, std::ceil(std::log10(listing.price)) - 5));
  const double units = std::round(price / unit);
  return std::abs(price - units * unit) < 1e-6 && units >= 1 && units <= std::round(2 * listing.price / unit);
}

}  // namespace ctlab
