// The games, domains, links or listings of a tournament file.
#pragma once

#include "experiments/study/study_folder.hpp"
#include "experiments/tournament/tournament_file.hpp"

namespace ctlab {

/// For a tournament whose rules and pairs are read. Refuses one with too many matches.
void read_tournament_scenarios(const TomlTable& top, StudyFolder& folder, Tournament& tournament);

}  // namespace ctlab
