// Whole files, read and written. Failures are InputErrors that name the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ctlab {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// Refuses a file of more than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& file, std::size_t limit = 256 * megabyte);

/// Makes the folders on the way. A reader sees the old file or the new one, never a part. It refuses to
/// replace a session file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace ctlab
