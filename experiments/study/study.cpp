#include "experiments/study/study.hpp"

#include "game/trails_scenario.hpp"

namespace ctlab {

std::shared_ptr<const Scenario> Study::scenario(int game) const {
  if (!domains.empty()) return domains.at(game).scenario;
  return std::make_shared<TrailsScenario>(games.at(game));
}

}  // namespace ctlab
