// UTF-8 text as characters and lines.
#pragma once

#include <string>
#include <string_view>

namespace ctlab {

/// Bytes that are not UTF-8 are left out.
[[nodiscard]] std::u32string characters_of(std::string_view text);
[[nodiscard]] std::string utf8_of(char32_t character);

/// Of Chinese or Japanese, which put no spaces between words.
[[nodiscard]] bool is_ideographic(char32_t character);

/// From 1, the line in which the byte at `offset` stands.
[[nodiscard]] int line_at(std::string_view text, std::size_t offset);

}  // namespace ctlab
