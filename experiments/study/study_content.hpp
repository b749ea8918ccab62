// The keys of a study file that set what participants read and answer outside the rounds.
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// Changes only the parts that `table`, the study's top or a condition, sets.
void read_content(const TomlTable& table, StudyFolder& folder, Content& content);

/// For a study that is otherwise read. Refuses a placeholder that has no value in a condition that uses it.
void check_placeholders(const Study& study);

}  // namespace ctlab
