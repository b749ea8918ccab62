// A study's changes to what participants read.
#pragma once

#include <set>

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// The window's texts and the server's sentences, in English.
[[nodiscard]] const std::map<std::string, std::string, std::less<>>& changeable_texts();

/// Adds the `texts` of a study or a condition: a table, or the name of a file that holds one.
void read_texts(const TomlTable& owner, StudyFolder& folder, Condition& condition);

/// Each `{name}` in a text, with its braces.
[[nodiscard]] std::set<std::string> placeholders_in(std::string_view text);

}  // namespace ctlab
