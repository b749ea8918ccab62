#include "experiments/session/itinerary.hpp"

namespace ctlab {

std::vector<Stage> itinerary_of(const Group& group) {
  std::vector<Stage> stages;
  for (int index = 0; index < std::ssize(group.periods); ++index) {
    stages.push_back({Stage::Kind::period, group.periods[index].condition, index});
  }
  stages.push_back({Stage::Kind::end, group.periods.back().condition});
  return stages;
}

}  // namespace ctlab
