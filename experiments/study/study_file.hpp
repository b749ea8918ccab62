// Reads a study file. Every error is an InputError that names the file, the line, the cause and the cure.
#pragma once

#include <filesystem>

#include "experiments/study/study.hpp"

namespace ctlab {

[[nodiscard]] Study load_study(const std::filesystem::path& file);

/// Where a study's outside programs run, given its file or that folder itself.
[[nodiscard]] std::filesystem::path folder_of_study(const std::filesystem::path& file);

/// From files in memory. With `games`, as a session file stores them, no generator runs.
[[nodiscard]] Study parse_study(const StudyFiles& files, std::vector<Game> games = {});

}  // namespace ctlab
