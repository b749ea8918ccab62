#include "experiments/simulated/temperament.hpp"

#include <algorithm>

#include "game/random.hpp"

namespace ctlab {

Temperament draw_temperament(const Population& population, Seed seed, std::string_view label) {
  Random random(derive(seed, "traits", label));
  const auto any = [&](Trait trait) { return trait.mean + trait.sd * random.normal(); };
  // A negative value would prefer less to more.
  const auto positive = [&](Trait trait) { return std::max(any(trait), trait.mean / 10); };
  return {positive(population.precision), any(population.kindness), any(population.willingness),
          positive(population.sensitivity)};
}

}  // namespace ctlab
