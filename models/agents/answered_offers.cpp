#include "models/agents/answered_offers.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace ctlab {

namespace {

constexpr double tolerances_in_typical_benefit = 4;
constexpr double cells_in_tolerance = 4;

int responder_sign(DealBenefit offer) {
  return (offer.responder > 0 ? 1 : 0) - (offer.responder < 0 ? 1 : 0);
}

}  // namespace

bool AnsweredOffers::has_one_like(DealBenefit offer) const {
  return std::ranges::any_of(offers, [&](DealBenefit seen) {
    return std::abs(seen.proposer - offer.proposer) <= tolerance &&
           std::abs(seen.responder - offer.responder) <= tolerance &&
           responder_sign(seen) == responder_sign(offer);
  });
}

AnsweredOffers answered_offers(const std::vector<MenuChoice>& answers) {
  if (answers.empty()) return {};
  std::set<std::pair<double, double>> distinct;
  double squares = 0;
  for (const MenuChoice& answer : answers) {
    const DealBenefit offer = answer.menu->items()[answer.menu->item_of(1)].benefit;
    distinct.emplace(offer.proposer, offer.responder);
    squares += offer.proposer * offer.proposer + offer.responder * offer.responder;
  }
  const double typical = std::sqrt(squares / (2.0 * static_cast<double>(answers.size())));
  AnsweredOffers seen{.tolerance = typical / tolerances_in_typical_benefit};
  const double cell = typical > 0 ? seen.tolerance / cells_in_tolerance : 1;
  std::set<std::tuple<double, double, int>> cells;
  for (const auto& [proposer, responder] : distinct) {
    const DealBenefit offer{proposer, responder};
    if (cells.emplace(std::floor(proposer / cell), std::floor(responder / cell), responder_sign(offer))
            .second)
      seen.offers.push_back(offer);
  }
  return seen;
}

}  // namespace ctlab
