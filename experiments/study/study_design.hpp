// The [matching], [assignment] and [attendance] sections of a study file.
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// For a study whose periods and conditions are known. Refuses a design that cannot exist.
void read_design(const TomlTable& top, Study& study);

/// Reads the schedule that matching.file names, if it names one, once the games are known too.
void read_written_schedule(const TomlTable& top, StudyFolder& folder, Study& study);

}  // namespace ctlab
