// The proposer that makes the most of what is known about responders.
#pragma once

#include "models/agents/agent.hpp"
#include "models/agents/prospects.hpp"
#include "models/behaviour/behaviour_model.hpp"

namespace ctlab {

/// By option, as the prospects number them. No deal has zero in both.
struct OfferOutlook {
  std::vector<double> p_accept;
  std::vector<double> expected_benefit;  ///< To the one who offers.
  /// The highest expected benefit, or no deal if none is positive. Among equals the kindest, and then the one
  /// that moves the fewest chips.
  int best = 0;
};

/// `belief` is the probability of each of the responders' types; if empty, their shares. For a game,
/// `Prospects(View{.game = game})` numbers the options as its exchanges.
[[nodiscard]] OfferOutlook weigh_offers(const BehaviourModel& responders, const Prospects& prospects,
                                        std::span<const double> belief = {});

/// Makes the best offer by `weigh_offers`, and accepts whatever benefits it. When it is told how a partner
/// answered, it updates its belief about that partner's type by Bayes' rule.
[[nodiscard]] std::unique_ptr<Agent> learned_agent(const BehaviourModel& responders);

}  // namespace ctlab
