// What becomes of a study's plan when more or fewer people come.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

/// What a start with some seats would do.
struct Turnout {
  int present = 0;
  int playing = 0;                   ///< The rest are extras.
  std::vector<std::string> unzoned;  ///< The extras who are so because they are in no zone.
  std::vector<int> groups;           ///< Their sizes, simulated seats included.
  int periods = 0;                   ///< Paid, in each block.
  bool as_planned = true;            ///< In its groups and periods.
  bool byes = false;
  std::optional<int> strangers_until;  ///< The last paid period before perfect strangers meet again.
};

/// Throws InputError, with the cause, if there can be no start. It draws no pairs, so it is cheap.
[[nodiscard]] Turnout turnout_of(const Study& study, const std::vector<std::string>& labels,
                                 Seed session_seed);

/// The same in a sentence or two.
[[nodiscard]] std::string attendance_note(const Study& study, const std::vector<std::string>& labels,
                                          Seed session_seed);

}  // namespace ctlab
