// The course of the negotiations that rounds.csv lists, from the acts.csv and asides.csv beside it.
#pragma once

#include <string_view>

#include "analysis/data/rounds.hpp"
#include "formats/files/csv.hpp"

namespace ctlab {

/// None for an empty cell. Throws InputError for a number that is no outcome of the scenario.
[[nodiscard]] std::optional<ValuedOutcome> read_outcome(const CsvReader& csv, int column,
                                                        const NegotiatedScenario& scenario);

/// Each negotiation comes with a blank act for each of its steps. The rows may be in any order, and those of
/// other rounds are passed over. Throws InputError, naming `file_name` and the line, as does the next.
void read_acts(Rounds& data, std::string_view text, const std::string& file_name);

void read_asides(Rounds& data, std::string_view text, const std::string& file_name);

/// From phases.csv, for an export from before there was an asides.csv.
void read_stated_priorities(Rounds& data, std::string_view text, const std::string& file_name);

}  // namespace ctlab
