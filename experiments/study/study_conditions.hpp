// The [[conditions]] of a study file, and the settings that they inherit from its top.
#pragma once

#include "experiments/study/study_folder.hpp"

namespace ctlab {

/// The `name` of a study or a condition, without the spaces round it: one line of at most `most` bytes.
[[nodiscard]] std::string read_name(const TomlTable& table, std::size_t most);

/// `keys`, followed by those of the settings that both the study and a condition may give.
[[nodiscard]] std::vector<std::string_view> with_setting_keys(std::vector<std::string_view> keys);

/// For a study whose periods are known.
[[nodiscard]] std::vector<Condition> read_conditions(const TomlTable& top, StudyFolder& folder,
                                                     const Study& study);

}  // namespace ctlab
