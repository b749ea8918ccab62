// What a side can do, in any protocol and over any kind of scenario.
#pragma once

#include <variant>

#include "game/exchange.hpp"

namespace ctlab {

/// An opaque entry of a payoff table: its place in that round's shuffled order.
struct Cell {
  int number = 0;
  bool operator==(const Cell&) const = default;
};

/// An outcome's number in its scenario, from 0.
using Outcome = int;

/// A value for every issue of a `Domain`, which turns the number into the values.
struct Bid {
  Outcome outcome = 0;
  bool operator==(const Bid&) const = default;
};

/// An outcome in the words of a view. Each kind of scenario adds its own alternative.
using Terms = std::variant<std::monostate, Exchange, Cell, Bid>;

enum class ActKind { offer, pass, accept, reject, walk_away };
constexpr auto names(ActKind /*unused*/) { return words("offer", "pass", "accept", "reject", "walk-away"); }

struct Act {
  ActKind kind = ActKind::pass;
  Terms terms;  ///< Only an offer has terms.
  bool operator==(const Act&) const = default;
};

struct Move {
  Side by = Side::proposer;
  Act act;
  bool operator==(const Move&) const = default;
};

/// How a bargain ended.
enum class Fate { agreed, rejected, no_offer, timeout, dropout, walked_away, deadline };
constexpr auto names(Fate /*unused*/) {
  return words("agreed", "rejected", "no-offer", "timeout", "dropout", "walked-away", "deadline");
}

/// What an outcome is worth to a side. Real, since scenarios other than Colored Trails have fractions.
using Score = double;

}  // namespace ctlab
