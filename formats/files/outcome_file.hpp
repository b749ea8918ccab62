// Outcomes of a domain as CSV: a column for each issue, by name, and a row for each outcome.
#pragma once

#include "formats/files/genius.hpp"

namespace ctlab {

/// Other columns are ignored. A real value goes to the nearest of its grid. Throws InputError with the line.
[[nodiscard]] std::vector<Outcome> parse_outcomes(std::string_view text, const std::string& file_name,
                                                  const GeniusDomain& genius);

constexpr int max_comparisons = 20'000;

struct ComparedOutcomes {
  Outcome better = 0;
  Outcome worse = 0;
  int line = 0;  ///< Of the first.
};

/// The same rows in pairs, the preferred outcome first.
[[nodiscard]] std::vector<ComparedOutcomes> parse_comparisons(std::string_view text,
                                                              const std::string& file_name,
                                                              const GeniusDomain& genius);

/// Every outcome, with a last column "utility".
[[nodiscard]] std::string format_utilities(const GeniusDomain& genius, const std::vector<Score>& utilities);

}  // namespace ctlab
