// What a tournament's report says of haggling.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/tournament/standings.hpp"
#include "game/listing.hpp"

namespace ctlab {

[[nodiscard]] std::string haggling_rules_in_words(const Fixtures& fixtures);

[[nodiscard]] Table haggling_table(const Fixtures& fixtures, const Standings& standings);

}  // namespace ctlab
