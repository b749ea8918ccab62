#include "models/dialogue/standing.hpp"

namespace ctlab::dialogue {

void Standing::add(Side by, const SpeechAct& act) {
  if (spoke_last != by) open_question = open_bid = false;
  spoke_last = by;
  Party& party = parties[by];
  party.last = act;
  ++party.lines;
  if (!act.price) {
    ++party.priceless_lines;
    if (act.intent == Intent::disagree && agreed()) party.bid.reset();
    if (act.intent != Intent::inquire) return;
    ++party.questions;
    open_question = true;
    return;
  }
  open_bid = true;
  bid_last = by;
  if (party.bid == act.price) {
    ++party.repeats;
    return;
  }
  if (!party.kindest_bid || prefers(other(by), *act.price, *party.kindest_bid)) {
    party.kindest_bid = act.price;
    parties[other(by)].its_move = true;
  }
  if (!party.first_bid) party.first_bid = act.price;
  party.bid = act.price;
  ++party.bids;
  party.repeats = 0;
  party.its_move = false;
}

bool Standing::agreed() const {
  return parties[buyer_side].bid && parties[buyer_side].bid == parties[seller_side].bid;
}

std::optional<Intent> Standing::heard_by(Side side) const {
  if (spoke_last != other(side)) return std::nullopt;
  return parties[other(side)].last.intent;
}

}  // namespace ctlab::dialogue
