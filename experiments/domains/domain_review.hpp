// What an experimenter should know of a study's domains before running it.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

/// None for a study of games.
[[nodiscard]] std::vector<std::string> domain_warnings(const Study& study);

/// All the words of the study's domains that a participant may read.
[[nodiscard]] std::string text_of_domains(const Study& study);

}  // namespace ctlab
