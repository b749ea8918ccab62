// Outcomes of a domain as CSV: a column for each issue, by name, and a row for each outcome.
#pragma once

#include "formats/files/genius.hpp"

namespace ctlab {

/// Other columns are ignored. A real value goes to the nearest of its grid. Throws InputError with the line.
[[nodiscard]] std::vector<Outcome> parse_outcomes(std::string_view text, const std::string& file_name,
                                                  const GeniusDomain& genius);

/// Every outcome, with a last column "utility".
[[nodiscard]] std::string format_utilities(const GeniusDomain& genius, const std::vector<Score>& utilities);

}  // namespace ctlab
