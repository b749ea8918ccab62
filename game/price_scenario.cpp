#include "game/price_scenario.hpp"

#include <cmath>

#include "game/error.hpp"

namespace ctlab {

PriceScenario::PriceScenario(const Listing& listing) : listing_(listing) {
  const bool priced = listing.price > 0 && listing.price <= Listing::max_price;
  if (!priced) throw InputError("the listed price must lie above 0, and be at most 1,000,000,000");
  const bool aimed = listing.target && *listing.target > 0 && *listing.target < listing.price;
  if (!aimed) throw InputError("the buyer's target must lie above 0 and below the listed price");
  BySide<Listing> told{listing, listing};
  told[buyer_side].note.clear();
  told[seller_side].target.reset();
  for (const Side side : both_sides) shown_[side] = Shared<Listing>(told[side]);
}

int PriceScenario::outcome_count() const {
  return static_cast<int>(std::lround(listing_.highest() / listing_.step()));
}

double PriceScenario::amount(Outcome outcome) const {
  return listing_.nearest((outcome + 1) * listing_.step());
}

Outcome PriceScenario::find(const Terms& terms) const {
  constexpr double rounding = 1e-6;
  const auto* price = std::get_if<Price>(&terms);
  const bool on_grid =
      price != nullptr && std::abs(listing_.nearest(price->amount) - price->amount) < rounding;
  if (!on_grid) {
    throw InputError(R"(an offer needs a "price" of at most )" + listing_.written(listing_.highest()) +
                     ", in steps of " + listing_.written(listing_.step()));
  }
  return static_cast<Outcome>(std::lround(price->amount / listing_.step())) - 1;
}

BySide<Score> PriceScenario::scores(Outcome outcome) const {
  return {listing_.score(Side::proposer, amount(outcome)), listing_.score(Side::responder, amount(outcome))};
}

}  // namespace ctlab
