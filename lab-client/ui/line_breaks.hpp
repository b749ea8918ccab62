// Where lines of UTF-8 text break: after spaces, and between the characters of Chinese and Japanese.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace ctlab::client {

/// Takes the first character off `text`, which must not be empty.
char32_t take_character(std::string_view& text);

/// The lines as parts of `text`, without the spaces or the "\n" at which they break. There is always one.
/// A word that is too wide for a line of its own is cut. `width_of` is given parts of `text`.
[[nodiscard]] std::vector<std::string_view> break_lines(
    std::string_view text, float width, const std::function<float(std::string_view)>& width_of);

}  // namespace ctlab::client
