// The rows of a schedule file, each checked by itself.
#pragma once

#include <string_view>

#include "experiments/schedule/game_plan.hpp"

namespace ctlab {

struct ScheduleRow {
  int line = 0;
  std::string group;  ///< Empty without that column.
  int period = 1;
  bool practice = false;
  int condition = 0;
  std::vector<std::string> names;  ///< The proposer and the responder, or one who has a bye.
  int game = undealt;
};

/// At least one.
[[nodiscard]] std::vector<ScheduleRow> read_schedule_rows(std::string_view text, const std::string& file_name,
                                                          const Study& study);

}  // namespace ctlab
