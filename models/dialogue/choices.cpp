#include "models/dialogue/choices.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab::dialogue {

namespace {

constexpr int most_own_lines = 20;
constexpr int most_priceless_lines = 5;
constexpr int most_repeats = 3;

/// The largest of 1, 5, 10, 50 and so on steps that still divides a gap finely, since people name round sums.
double round_unit(const Listing& listing, double gap) {
  const double coarsest = std::min(gap / 6, listing.price / 20);
  double unit = listing.step();
  for (int factor = 5; unit * factor <= coarsest; factor = factor == 5 ? 2 : 5) unit *= factor;
  return unit;
}

/// Where steps start. A buyer's first may end on either side of its target.
double origin_of_steps(const Position& at) {
  if (at.side == seller_side || at.own().bid) return at.own_price();
  return std::max(at.hope() - (at.listing.price - at.hope()) / 2, 0.3 * at.listing.price);
}

/// Where they lead. A very low bid draws no larger step from a seller than one of half the price.
double aim_of_steps(const Position& at) {
  if (at.side == buyer_side) return at.theirs().bid.value_or(at.listing.price);
  return std::max(at.theirs().bid.value_or(0.75 * at.listing.price), at.listing.price / 2);
}

void open_steps(const Position& at, Choices& choices) {
  if (!at.own().its_move) return;
  const double from = origin_of_steps(at);
  const double to = aim_of_steps(at);
  const double unit = round_unit(at.listing, std::abs(to - from));
  const double limit = at.limit();
  for (int step = 0; step < std::ssize(step_shares); ++step) {
    const double price = at.listing.nearest(std::round(std::lerp(from, to, step_shares[step]) / unit) * unit);
    if (!prefers(at.side, from, price) || !prefers(at.side, price, to) || prefers(at.side, limit, price))
      continue;
    choices.open[first_step + step] = true;
    choices.prices[first_step + step] = price;
  }
}

void open_priced(Choices& choices, Choice choice, double price) {
  choices.open.of(choice) = true;
  choices.prices.of(choice) = price;
}

void open_prices(const Position& at, Choices& choices) {
  open_steps(at, choices);
  const Party& own = at.own();
  if ((own.bid || at.side == seller_side) && own.repeats < most_repeats)
    open_priced(choices, Choice::insist, at.own_price());
  if (const std::optional<double> bid = at.theirs().bid; bid && !prefers(at.side, at.limit(), *bid))
    open_priced(choices, Choice::agree, *bid);
  if (own.repeats >= most_repeats - 1) open_priced(choices, Choice::final_offer, at.own_price());
}

void open_small_talk(const Position& at, Choices& choices) {
  const Party& own = at.own();
  const std::optional<Intent> heard = at.standing.heard_by(at.side);
  const bool haggling = at.standing.bid_last.has_value();
  const bool bid_heard = heard && (at.standing.open_bid || puts_a_price(*heard));
  const bool prodded = heard == Intent::vague_price || heard == Intent::disagree;
  choices.open.of(Choice::greet) = own.lines == 0 && !bid_heard && !prodded;
  // Once there is a price on the table, at least every other line names one.
  if (own.priceless_lines >= most_priceless_lines || (haggling && own.lines > 0 && !own.last.price)) return;
  choices.open.of(Choice::refuse) = bid_heard;
  if (own.lines == 0 && !bid_heard) return;
  choices.open.of(Choice::press) = bid_heard || (at.side == buyer_side ? !haggling && !prodded : prodded);
  if (bid_heard || prodded) return;
  choices.open.of(Choice::ask) = own.questions < (at.side == buyer_side ? 3 : 1);
  choices.open.of(Choice::remark) = true;
}

}  // namespace

double Position::hope() const {
  return listing.nearest(side == seller_side ? listing.price : listing.target.value_or(listing.price));
}

double Position::limit() const {
  return listing.nearest(side == seller_side ? 0.6 * listing.price : std::lerp(hope(), listing.price, 0.8));
}

bool Position::accepts(double price) const {
  return !prefers(side, own_price(), price) || !prefers(side, (own_price() + limit()) / 2, price);
}

double Position::closing_price() const {
  const std::optional<double> bid = theirs().bid;
  return bid && accepts(*bid) ? *bid : own_price();
}

Choices Position::choices() const {
  Choices choices;
  const std::optional<double> bid = theirs().bid;
  const bool asked = standing.heard_by(side) && standing.open_question;
  if (standing.agreed() || own().lines >= most_own_lines) {
    open_priced(choices, Choice::final_offer, closing_price());
  } else if (bid && (own().bid || side == seller_side) && !prefers(side, own_price(), *bid)) {
    open_priced(choices, Choice::agree, *bid);
  } else if (asked && !standing.open_bid) {
    choices.open.of(Choice::answer) = true;
  } else {
    open_prices(*this, choices);
    open_small_talk(*this, choices);
    choices.open.of(Choice::answer) = asked;
    if (std::ranges::count(choices.open, true) == 0)
      open_priced(choices, Choice::final_offer, closing_price());
  }
  return choices;
}

SpeechAct Position::speech_act(const Choices& choices, Choice choice) const {
  constexpr std::array intents{Intent::intro,       Intent::inquire,  Intent::inform, Intent::supplemental,
                               Intent::vague_price, Intent::disagree, Intent::insist, Intent::agree};
  const std::optional<double> price = choices.prices.of(choice);
  if (price && !standing.bid_last) return {Intent::init_price, price};
  return {choice < Choice::first_step ? intents.at(static_cast<int>(choice)) : Intent::counter_price, price};
}

}  // namespace ctlab::dialogue
