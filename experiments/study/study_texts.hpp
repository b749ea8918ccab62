// A study's changes to what participants read.
#pragma once

#include <set>

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// The `texts` of a study or a condition: a table, or the name of a file that holds one.
[[nodiscard]] std::map<std::string, std::string> read_texts(const TomlTable& owner, StudyFolder& folder);

/// Each `{name}` in a text, with its braces.
[[nodiscard]] std::set<std::string> placeholders_in(std::string_view text);

}  // namespace ctlab
