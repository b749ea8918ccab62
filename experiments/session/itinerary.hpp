// The stages that the members of a group go through, in order.
#pragma once

#include <vector>

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

struct Stage {
  enum class Kind { period, end };
  Kind kind = Kind::end;
  int condition = 0;
  int index = 0;  ///< Into the group's periods.
};

[[nodiscard]] std::vector<Stage> itinerary_of(const Group& group);

}  // namespace ctlab
