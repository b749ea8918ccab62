// What one person is paid, and how it adds up.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/act.hpp"

namespace ctlab {

/// In the currency's smallest unit, such as cents.
using Money = std::int64_t;

struct Currency {
  std::string name = "EUR";
  int decimals = 2;
  bool operator==(const Currency&) const = default;

  /// "12.50", in any locale.
  [[nodiscard]] std::string number(Money amount) const;
  /// "12.50 EUR".
  [[nodiscard]] std::string text(Money amount) const { return number(amount) + " " + name; }
  /// From "2.5" or "-2,50". Throws InputError for anything else, and for more decimals than the currency has.
  [[nodiscard]] Money parse(const std::string& typed) const;
};

/// total = show_up_fee + earned + top_up + adjustments.
struct Payment {
  Currency currency;
  std::vector<int> drawn_periods;  ///< Those that count, where the study draws some; else empty.
  Score starting_points = 0;
  Score round_points = 0;  ///< Of the periods that count.
  Score bye_points = 0;
  Money show_up_fee = 0;
  Money earned = 0;  ///< The three kinds of points as money, rounded once. Never negative.
  Money top_up = 0;  ///< What it takes to reach the study's least payment.
  Money adjustments = 0;
  Money total = 0;
  bool operator==(const Payment&) const = default;
};

}  // namespace ctlab
