#include "experiments/content/assets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "experiments/study/sha256.hpp"
#include "game/error.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

namespace ctlab {

namespace {

/// What Open Sans has of Latin, Greek, Cyrillic, punctuation and signs.
constexpr std::pair<char32_t, char32_t> built_in_characters[] = {
    {0x0000, 0x017F}, {0x0192, 0x0192}, {0x01A0, 0x01A1}, {0x01AF, 0x01B0}, {0x0218, 0x021B},
    {0x02BC, 0x02BC}, {0x0384, 0x03CE}, {0x0400, 0x0486}, {0x0488, 0x0513}, {0x1EA0, 0x1EF9},
    {0x2000, 0x200B}, {0x2013, 0x2015}, {0x2017, 0x201E}, {0x2020, 0x2022}, {0x2026, 0x2026},
    {0x2030, 0x2030}, {0x2032, 0x2033}, {0x2039, 0x203A}, {0x20AB, 0x20AC}, {0x2116, 0x2116},
    {0x2122, 0x2122}, {0x2211, 0x2212}, {0x221A, 0x221A}, {0x221E, 0x221E}, {0x2248, 0x2248},
    {0x2260, 0x2260}, {0x2264, 0x2265}};

const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// stb_truetype trusts a font's table of contents, and would read past the end of a file that is cut short.
bool has_whole_tables(std::string_view font) {
  const auto number = [&](std::size_t offset, std::size_t size) {
    std::size_t value = 0;
    for (const unsigned char byte : font.substr(std::min(offset, font.size()), size))
      value = value << 8U | byte;
    return value;
  };
  const std::size_t start = font.starts_with("ttcf") ? number(12, 4) : 0;
  const std::size_t end = start + 12 + 16 * number(start + 4, 2);
  if (font.size() < 16 || end > font.size()) return false;
  for (std::size_t entry = start + 12; entry < end; entry += 16) {
    if (number(entry + 8, 4) + number(entry + 12, 4) > font.size()) return false;
  }
  return true;
}

bool open_font(stbtt_fontinfo& face, std::string_view font) {
  if (!has_whole_tables(font)) return false;
  const int start = stbtt_GetFontOffsetForIndex(unsigned_bytes(font), 0);
  return start >= 0 && stbtt_InitFont(&face, unsigned_bytes(font), start) != 0;
}

}  // namespace

std::string asset_name(std::string_view bytes) { return sha256(bytes); }

void check_image(std::string_view bytes, const std::string& shown_name) {
  if (!bytes.starts_with("\x89PNG\r\n\x1A\n") && !bytes.starts_with("\xFF\xD8\xFF"))
    throw InputError(shown_name + " is not a PNG or JPEG image; save it as one");
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  stbi_info_from_memory(unsigned_bytes(bytes), size, &width, &height, nullptr);
  if (std::max(width, height) > max_image_side) {
    throw InputError(fmt::format("{} is {} by {} pixels; scale it down to {} on its longer side", shown_name,
                                 width, height, max_image_side));
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(unsigned_bytes(bytes), size, &width, &height, nullptr, 0), stbi_image_free);
  if (!pixels) throw InputError(shown_name + " is damaged or cut short; save it again as a PNG");
}

void check_font(std::string_view bytes, const std::string& shown_name) {
  stbtt_fontinfo face{};
  if (!open_font(face, bytes))
    throw InputError(shown_name + " is not a whole TrueType or OpenType font; use a .ttf, .ttc or .otf file");
}

std::u32string characters_missing(std::u32string characters, std::string_view font) {
  stbtt_fontinfo face{};
  const bool supplied = open_font(face, font);
  std::erase_if(characters, [&](char32_t character) {
    const auto within = [&](const auto& range) {
      return character >= range.first && character <= range.second;
    };
    return std::ranges::any_of(built_in_characters, within) ||
           (supplied && stbtt_FindGlyphIndex(&face, static_cast<int>(character)) != 0);
  });
  return characters;
}

}  // namespace ctlab
