// The [[questions]] of a quiz or a questionnaire.
#pragma once

#include "experiments/study/study_documents.hpp"

namespace ctlab {

/// From the files that `key` names in `owner`. Only a quiz has right answers, and it must have them.
[[nodiscard]] std::vector<StudyQuestion> read_questions(const TomlTable& owner, std::string_view key,
                                                        bool quiz, PartReader& part);

}  // namespace ctlab
