// Images and fonts, tried with the decoders that the window uses, so that a bad file is found before a
// session.
#pragma once

#include <string>
#include <string_view>

#include "formats/files/file.hpp"

namespace ctlab {

constexpr std::size_t max_image_size = 8 * megabyte;
constexpr int max_image_side = 4096;  ///< In pixels.
constexpr std::size_t max_font_size = 48 * megabyte;

/// A hash of the bytes, since a file's name could tell a seat too much.
[[nodiscard]] std::string asset_name(std::string_view bytes);

/// Each throws InputError, with the cause and the cure, if a window could not use the file.
void check_image(std::string_view bytes, const std::string& shown_name);
void check_font(std::string_view bytes, const std::string& shown_name);

/// Those of `characters` that neither the built-in font nor `font` can draw. That one passed `check_font`, or
/// is empty.
[[nodiscard]] std::u32string characters_missing(std::u32string characters, std::string_view font);

}  // namespace ctlab
