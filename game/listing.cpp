#include "game/listing.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab {

double Listing::step() const {
  constexpr double most_steps = 100'000;
  if (price < 10) return 0.01;
  double unit = 1;
  while (price / unit > most_steps) unit *= 10;
  return unit;
}

double Listing::highest() const { return nearest(2 * price); }

double Listing::nearest(double amount) const {
  const double steps = std::max(std::round(std::min(amount, 2 * price) / step()), 1.0);
  return std::round(steps * step() * 100) / 100;
}

std::string Listing::written(double amount) const {
  const long long cents = std::llround(std::abs(amount) * 100);
  std::string digits = std::to_string(cents / 100);
  for (auto end = static_cast<int>(digits.size()) - 3; end > 0; end -= 3) digits.insert(end, ",");
  if (cents % 100 != 0) digits += '.' + std::to_string(100 + cents % 100).substr(1);
  return currency + digits;
}

double Listing::utility(Side side, double amount) const {
  const double sellers = (2 * amount - price - target.value()) / (price - target.value());
  return side == seller_side ? sellers : -sellers;
}

Score Listing::score(Side side, double amount) const {
  return std::round(100 * points * std::clamp((1 + utility(side, amount)) / 2, 0.0, 1.0)) / 100;
}

}  // namespace ctlab
