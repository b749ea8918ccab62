#include "experiments/content/characters.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace ctlab {

std::u32string characters_of(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

std::string utf8_of(char32_t character) {
  return boost::locale::conv::utf_to_utf<char>(&character, &character + 1);
}

bool is_ideographic(char32_t character) {
  return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xFF00 && character <= 0xFF9F) ||
         (character >= 0x20000 && character <= 0x3FFFF);
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

}  // namespace ctlab
