// A schedule as CSV: a row for each pair and period.
#pragma once

#include <string_view>

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

/// For a study whose periods, conditions and games are known. Slots are labelled with the file's names, and
/// games that it leaves open are `undealt`. The order of the rows does not matter. Throws InputError with the
/// file, line, cause and cure.
[[nodiscard]] Schedule parse_schedule(std::string_view text, const std::string& file_name,
                                      const Study& study);

/// As parse_schedule reads it, with the slots' labels as names.
[[nodiscard]] std::string format_schedule(const Schedule& schedule, const Study& study);

}  // namespace ctlab
