// The offers that responders were seen to answer. Far from these, a chance of acceptance is a guess.
#pragma once

#include "models/behaviour/decisions.hpp"

namespace ctlab {

struct AnsweredOffers {
  double tolerance = 0;  ///< In the data's own points.
  std::vector<DealBenefit> offers;
  bool operator==(const AnsweredOffers&) const = default;

  /// Whether one of them is within `tolerance` for each side, and is likewise a loss, nothing or a gain for
  /// the responder.
  [[nodiscard]] bool has_one_like(DealBenefit offer) const;
};

/// The tolerance is a quarter of the root mean square of the benefits. Of offers that are much closer to each
/// other than that, one stands for all.
[[nodiscard]] AnsweredOffers answered_offers(const std::vector<MenuChoice>& answers);

}  // namespace ctlab
