// The frames file, which also holds what an agent has learned: docs/frames.md describes it.
#pragma once

#include <string_view>

#include "formats/files/file.hpp"
#include "models/frames/frame.hpp"

namespace ctlab::frames {

constexpr int frames_format = 1;
constexpr std::size_t max_frames_file_size = 8 * megabyte;

/// Throws InputError with the file, the place and the cure.
[[nodiscard]] Repertoire parse_frames(std::string_view text, const std::string& file_name);
[[nodiscard]] std::string print_frames(const Repertoire& repertoire);

/// The three proposal frames and the eleven interest-based ones, with nothing learned.
[[nodiscard]] const Repertoire& shipped_frames();

}  // namespace ctlab::frames
