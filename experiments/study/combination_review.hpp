// Settings that can be played together, but undo each other or have no effect. What cannot be played is
// refused where it is read.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

/// Each names its cause and its cure.
[[nodiscard]] std::vector<std::string> combination_warnings(const Study& study);

}  // namespace ctlab
