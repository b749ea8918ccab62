// The studies that come with the program. CMake compiles experiments/studies/ into it.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ctlab {

/// The bytes of each file, by a path such as "task-vs-table/study.toml".
[[nodiscard]] const std::map<std::string, std::string_view>& shipped_study_files();

}  // namespace ctlab
