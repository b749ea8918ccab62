// What becomes of a study's plan when more or fewer people come.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

/// A sentence or two on what a start with these seats would do. Throws InputError if there can be none.
[[nodiscard]] std::string attendance_note(const Study& study, const std::vector<std::string>& labels);

}  // namespace ctlab
