// Whole copies of a session file, also of one that is being played.
#pragma once

#include <filesystem>
#include <string>

namespace ctlab {

/// Throws InputError if `to` exists.
void copy_session(const std::filesystem::path& from, const std::filesystem::path& to);

/// Where `serve` keeps its copy: in `folder`, or if that is empty, in "backups" beside the file.
[[nodiscard]] std::filesystem::path backup_path(const std::filesystem::path& file,
                                                const std::string& session_id,
                                                const std::filesystem::path& folder = {});

/// Replaces the copy at `to` in one step. One that reaches further than `from` is first set aside, not lost.
void refresh_backup(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace ctlab
