// Where a talk about a price stands, as far as both sides can tell.
#pragma once

#include <optional>

#include "game/listing.hpp"
#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

/// Whether `side` would rather deal at `price` than at `than`.
[[nodiscard]] constexpr bool prefers(Side side, double price, double than) {
  return side == seller_side ? price > than : price < than;
}

[[nodiscard]] constexpr bool puts_a_price(Intent intent) {
  return intent == Intent::init_price || intent == Intent::counter_price || intent == Intent::insist;
}

/// What one side has said so far.
struct Party {
  std::optional<double> bid;  ///< The price that it named last.
  std::optional<double> first_bid;
  std::optional<double> kindest_bid;  ///< To the other side.
  int lines = 0;
  int priceless_lines = 0;
  int questions = 0;
  int bids = 0;          ///< A repeated price counts once.
  int repeats = 0;       ///< Of the present bid.
  bool its_move = true;  ///< It has not bid yet, or the other side has given ground since.
  SpeechAct last;
};

struct Standing {
  BySide<Party> parties;
  std::optional<Side> spoke_last;
  std::optional<Side> bid_last;
  /// Among the lines since the speaker changed, like the next.
  bool open_question = false;
  bool open_bid = false;

  /// An act's price is a bid, and agreeing is bidding the other side's price. To disagree withdraws from an
  /// agreement.
  void add(Side by, const SpeechAct& act);
  [[nodiscard]] bool agreed() const;
  [[nodiscard]] int lines() const { return parties[buyer_side].lines + parties[seller_side].lines; }
  /// The other side's last intent, unless `side` has answered it.
  [[nodiscard]] std::optional<Intent> heard_by(Side side) const;
};

}  // namespace ctlab::dialogue
