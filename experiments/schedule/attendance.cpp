#include "experiments/schedule/attendance.hpp"

#include <fmt/format.h>

#include "game/error.hpp"

namespace ctlab {

std::string attendance_note(const Study& study, const std::vector<std::string>& labels) {
  const auto extras = std::ssize(labels) - study.open_seats();
  if (extras < 0) {
    throw InputError(fmt::format("the study needs {} participants and has {}; wait for {} more",
                                 study.open_seats(), labels.size(), -extras));
  }
  if (extras == 0) return fmt::format("All {} play, as planned.", labels.size());
  return fmt::format("{} play as planned; {} drawn by lot will not.", study.open_seats(), extras);
}

}  // namespace ctlab
