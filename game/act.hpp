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

/// What a listed thing is to be sold for, in the listing's currency.
struct Price {
  double amount = 0;
  bool operator==(const Price&) const = default;
};

/// An outcome in the words of a view. Each kind of scenario adds its own alternative.
using Terms = std::variant<std::monostate, Exchange, Cell, Bid, Price>;

/// Why a side wants what it has offered. claims.hpp says what the numbers mean in each kind of scenario.
struct Claim {
  enum class Kind { none, goal, problem, threat };
  Kind kind = Kind::none;
  int subject = 0;
  int detail = 0;
  bool operator==(const Claim&) const = default;
};
constexpr auto names(Claim::Kind /*unused*/) { return words("none", "goal", "problem", "threat"); }

enum class ActKind {
  offer,
  pass,
  accept,
  reject,
  walk_away,
  ask_reason,  ///< For the other side's standing offer.
  inform,      ///< Answers with a claim.
  withhold,    ///< Gives no reason.
  attack,      ///< The claim: with an alternative that meets it too, or without terms, by doubting it.
  concede,     ///< To an alternative, which is then the deal; or to a doubt, and a new offer follows.
  insist,      ///< Rejects the attack. The offer stands.
  talk,        ///< Hands the turn over, after a message.
};
constexpr auto names(ActKind /*unused*/) {
  return words("offer", "pass", "accept", "reject", "walk-away", "ask-reason", "inform", "withhold", "attack",
               "concede", "insist", "talk");
}

struct Act {
  ActKind kind = ActKind::pass;
  Terms terms;  ///< Of an offer, or of an attack's alternative.
  Claim claim;  ///< Of `inform`.

  [[nodiscard]] bool has_terms() const { return !std::holds_alternative<std::monostate>(terms); }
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
