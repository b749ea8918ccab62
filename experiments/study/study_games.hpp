// The [games] or [[domains]] of a study file, and those of its [practice].
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// Fills in the domains or the games, their file and their order, for a study whose seed, conditions and
/// design are known. Games that it already holds are kept.
void read_games(const TomlTable& top, StudyFolder& folder, Study& study);

}  // namespace ctlab
