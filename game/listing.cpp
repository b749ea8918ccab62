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
  const std::string digits = std::to_string(cents / 100);
  std::string text = currency;
  for (std::size_t place = 0; place < digits.size(); ++place) {
    if (place > 0 && (digits.size() - place) % 3 == 0) text += ',';
    text += digits[place];
  }
  if (cents % 100 == 0) return text;
  text += cents % 100 < 10 ? ".0" : ".";
  return text + std::to_string(cents % 100);
}

double Listing::utility(Side side, double amount) const {
  const double sellers = (2 * amount - price - target.value()) / (price - target.value());
  return side == seller_side ? sellers : -sellers;
}

Score Listing::score(Side side, double amount) const {
  return std::round(100 * points * std::clamp((1 + utility(side, amount)) / 2, 0.0, 1.0)) / 100;
}

}  // namespace ctlab
