// Who plays, and in which condition they start. Each function throws InputError, with the cause and the cure,
// if the session cannot start with these seats. Their order does not matter.
#pragma once

#include "experiments/schedule/layout.hpp"
#include "experiments/schedule/schedule.hpp"

namespace ctlab {

struct Seating {
  Layout layout;
  std::vector<std::vector<std::string>> labels;  ///< By cohort: its people, in random order.
  std::vector<std::string> unzoned;              ///< Extras because they are in no zone.
};

[[nodiscard]] Seating assign_seats(const Study& study, std::vector<std::string> labels, Seed session_seed);

/// The slots of the study's written schedule, with a seat's label in each.
[[nodiscard]] std::vector<Slot> fill_written_places(const Study& study, std::vector<std::string> labels,
                                                    Seed session_seed);

}  // namespace ctlab
