// One simulated participant's traits, and the rule by which they choose.
#pragma once

#include <cmath>

#include "experiments/simulated/population.hpp"
#include "game/seed.hpp"

namespace ctlab {

/// One participant's draw from a Population.
struct Temperament {
  double precision = 0;
  double kindness = 0;
  double willingness = 0;
  double sensitivity = 0;

  /// As responder its own chance, and as proposer what it expects of others.
  [[nodiscard]] double chance_of_accepting(Score responder_benefit) const {
    return 1 / (1 + std::exp(-willingness - sensitivity * responder_benefit));
  }

  /// It proposes an exchange with a chance in proportion to the exponential of this.
  [[nodiscard]] double appeal(Score own_benefit, Score other_benefit, double acceptance) const {
    return precision * acceptance * (own_benefit + kindness * other_benefit);
  }
};

/// Of the participant known by `seed` and `label`, who has the same rank in every population.
[[nodiscard]] Temperament draw_temperament(const Population& population, Seed seed, std::string_view label);

}  // namespace ctlab
