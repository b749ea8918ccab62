#include "models/dialogue/rule_manager.hpp"

#include <algorithm>
#include <cmath>

#include "game/random.hpp"

namespace ctlab::dialogue {

namespace {

/// It rises as the bids draw together, and as the talk drags on.
double will_to_agree(const Position& at, double bid, const Temper& temper) {
  const double room = std::max(std::abs(at.hope() - at.limit()), at.listing.step());
  const double loss = (at.side == seller_side ? at.own_price() - bid : bid - at.own_price()) / room;
  const double bearable = 0.2 - 0.12 * temper.firmness + 0.03 * (at.own().bids + 2 * at.own().repeats);
  return 12 / (1 + std::exp(25 * (loss - bearable) + 1));
}

}  // namespace

Temper temper_of(Seed seed) {
  Random random(derive(seed, "temper"));
  return {.firmness = random.uniform(), .talkativeness = random.uniform()};
}

ByChoice<double> rule_weights(const Position& at, const Choices& choices, const Temper& temper) {
  const bool buys = at.side == buyer_side;
  const bool haggling = at.standing.bid_last.has_value();
  const double chatty = (0.3 + 3 * temper.talkativeness) / std::max(at.own().lines, 1);
  ByChoice<double> weights{};
  weights.of(Choice::greet) = 30;
  weights.of(Choice::answer) = 2;
  weights.of(Choice::ask) = buys && !haggling ? 2 * chatty : 0.1 * chatty;
  weights.of(Choice::remark) = (buys ? 0.2 : 0.8) * chatty;
  weights.of(Choice::press) = at.own().its_move ? 0.15 : 1;
  weights.of(Choice::refuse) = 0.1 * temper.firmness;
  weights.of(Choice::insist) = at.own().its_move ? 0.05 + 0.25 * temper.firmness : 1;
  weights.of(Choice::final_offer) = 0.7;
  if (const std::optional<double> bid = at.theirs().bid)
    weights.of(Choice::agree) = will_to_agree(at, *bid, temper);
  const double liked_share = 0.45 - 0.25 * temper.firmness;
  for (int step = 0; step < std::ssize(step_shares); ++step)
    weights[first_step + step] = std::exp(-std::pow((step_shares[step] - liked_share) / 0.13, 2));
  constexpr double least_weight = 1e-6;
  for (int choice = 0; choice < choice_count; ++choice)
    weights[choice] = choices.open[choice] ? std::max(weights[choice], least_weight) : 0;
  return weights;
}

}  // namespace ctlab::dialogue
