// Something for sale, and the price that a buyer hopes for.
#pragma once

#include <optional>
#include <string>

#include "game/act.hpp"

namespace ctlab {

/// The buyer opens the talk.
constexpr Side buyer_side = Side::proposer;
constexpr Side seller_side = Side::responder;
constexpr const char* trade_of(Side side) { return side == buyer_side ? "buyer" : "seller"; }

struct Listing {
  static constexpr double max_price = 1e9;

  std::string title;
  std::string category;
  std::string description;
  std::string note;              ///< What only the seller knows of the thing. It may be empty.
  std::string currency = "$";    ///< Written before a sum.
  double price = 0;              ///< As listed, which is the seller's target.
  std::optional<double> target;  ///< The buyer's, below the price. The seller is never told it.
  Score points = 100;            ///< For a deal at one's own target.
  bool operator==(const Listing&) const = default;

  /// Offers are multiples of it: a cent below a listed price of 10, and else a whole unit, or a power of ten
  /// past 100,000.
  [[nodiscard]] double step() const;
  /// Offers run from one step to twice the listed price.
  [[nodiscard]] double highest() const;
  /// The nearest price that can be offered.
  [[nodiscard]] double nearest(double amount) const;
  /// As "$1,200" or "$4.50".
  [[nodiscard]] std::string written(double amount) const;
  /// 1 at the side's own target and 0 midway between the two, without bounds (He, Chen, Balakrishnan and
  /// Liang 2018). It needs `target`.
  [[nodiscard]] double utility(Side side, double amount) const;
  /// Nothing at the other's target or beyond, as for no deal, and `points` at one's own or beyond.
  [[nodiscard]] Score score(Side side, double amount) const;
};

}  // namespace ctlab
