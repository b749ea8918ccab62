// Rounds from a rounds.csv, as ctlab exports it or as other software writes it.
#pragma once

#include <string_view>

#include "analysis/data/rounds.hpp"

namespace ctlab {

/// Needs the columns condition, game, proposer, responder, give, take and response, and notes what it
/// assumes for the others. Throws InputError, naming `file_name` and the line. Negotiations still lack
/// what acts_file.hpp reads, and their appraisal.
[[nodiscard]] Rounds parse_rounds(std::string_view text, const std::string& file_name,
                                  const std::vector<Game>& games,
                                  const std::vector<NamedScenario>& domains = {});

}  // namespace ctlab
