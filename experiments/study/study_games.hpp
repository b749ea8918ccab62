// The [games] section of a study file.
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// Fills in the games, their file and their order, for a study whose seed, periods and conditions are known.
/// Games that it already holds are kept.
void read_games(const TomlTable& section, StudyFolder& folder, Study& study);

}  // namespace ctlab
