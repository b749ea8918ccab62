// The stages that the members of a group go through, in order.
#pragma once

#include <vector>

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

struct Stage {
  enum class Kind { consent, instructions, quiz, period, questionnaire, end };
  Kind kind = Kind::end;
  int condition = 0;
  int period = 0;  ///< Into the group's periods. For the other kinds, the last period of their block.
};

/// A block is a run of periods in one condition. What two blocks have in common is read, or asked, once.
[[nodiscard]] std::vector<Stage> itinerary_of(const Study& study, const Group& group);

}  // namespace ctlab
