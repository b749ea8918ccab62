// The social-utility model of proposers, after Gal, Grosz, Pfeffer, Shieber and Allain: an exchange that
// benefits the proposer by p and the responder by r has utility own * p + other * r.
#pragma once

#include "game/payoffs.hpp"
#include "models/choice/choices.hpp"

namespace ctlab {

/// No choices yet, with the features "own" and "other".
[[nodiscard]] Choices social_choices();

/// Adds a proposer's choice among all of a game's exchanges, of which no offer is one.
void add_social_choice(Choices& choices, int subject, const Payoffs& payoffs, int exchange);

/// The paper's weights on p, p + r and p - r.
struct NamedWeights {
  double selfishness = 0;
  double helpfulness = 0;
  double competitiveness = 0;
};

/// Any multiple of (2, -1, -1) can be added to the three without changing a utility. These are the smallest.
[[nodiscard]] NamedWeights smallest_named_weights(double own, double other);

}  // namespace ctlab
