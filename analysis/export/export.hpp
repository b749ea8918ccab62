// A session as files that any program can read. See docs/data.md.
#pragma once

#include <filesystem>

#include "analysis/export/tables.hpp"

namespace ctlab {

/// Replaces an earlier export in `folder`, and returns the files' paths. `progress` is told each file's name.
std::vector<std::filesystem::path> export_session(const Snapshot& snapshot,
                                                  const std::filesystem::path& folder,
                                                  const std::function<void(const std::string&)>& progress);

}  // namespace ctlab
