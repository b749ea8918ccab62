// The messages.csv and listings.csv of an export.
#pragma once

#include <string_view>

#include "analysis/data/rounds.hpp"

namespace ctlab {

/// Each round with chat comes with as many blank messages as rounds.csv counts. The rows may be in any order,
/// and those of other rounds are passed over. Throws InputError, naming `file_name` and the line, as does the
/// next.
void read_messages(Rounds& data, std::string_view text, const std::string& file_name);

/// Each is a PriceScenario.
[[nodiscard]] std::vector<NamedScenario> read_exported_listings(std::string_view text,
                                                                const std::string& file_name);

}  // namespace ctlab
