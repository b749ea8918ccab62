// What a tournament's report says of learning.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/tournament/standings.hpp"

namespace ctlab {

/// The standings have learning curves.
[[nodiscard]] Section learning_section(const Fixtures& fixtures, const Standings& standings);

}  // namespace ctlab
