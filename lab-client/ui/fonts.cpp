#include "lab-client/ui/fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lab-client/ui/line_breaks.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb/stb_truetype.h>

namespace ctlab {

const std::map<std::string, std::string_view>& font_files();

namespace client {
namespace {

struct Cut {
  float line_height;
  bool semibold;
};

/// In the order of `Font`.
constexpr std::array<Cut, 8> cuts{
    {{16, true}, {19, false}, {19, true}, {22, false}, {22, true}, {24, true}, {30, true}, {52, true}}};

/// Drawn for a character that no font has.
constexpr ImWchar replacement_character = 0xFFFD;

std::optional<stbtt_fontinfo> open_typeface(std::string_view file) {
  constexpr std::size_t least_bytes = 1024;
  if (file.size() < least_bytes) return std::nullopt;
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  const int start = stbtt_GetFontOffsetForIndex(bytes, 0);
  stbtt_fontinfo typeface{};
  if (start < 0 || stbtt_InitFont(&typeface, bytes, start) == 0) return std::nullopt;
  return typeface;
}

float ems_a_line(const stbtt_fontinfo& typeface) {
  return stbtt_ScaleForMappingEmToPixels(&typeface, 1) / stbtt_ScaleForPixelHeight(&typeface, 1);
}

/// `ranges` must last until the atlas is built.
ImFont* add_typeface(std::string_view file, float pixels, std::vector<ImWchar>& ranges, bool merge) {
  ranges.push_back(0);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.RasterizerMultiply = 1.15F;  // Unhinted dark strokes look pale on white.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels, &config, ranges.data());
}

/// A study supplies one weight, so its bold is made by widening the strokes.
void thicken(const ImFont& face, const std::vector<ImWchar>& characters) {
  const ImFontAtlas& atlas = *face.ContainerAtlas;
  const auto texel = [](float share, int size) { return static_cast<int>(std::lround(share * size)); };
  const int reach = std::max(1, static_cast<int>(std::lround(face.FontSize / 20)));
  for (const ImWchar character : std::set(characters.begin(), characters.end())) {
    const ImFontGlyph* glyph = face.FindGlyphNoFallback(character);
    if (glyph == nullptr) continue;
    const int left = texel(glyph->U0, atlas.TexWidth);
    for (int y = texel(glyph->V0, atlas.TexHeight); y < texel(glyph->V1, atlas.TexHeight); ++y) {
      unsigned char* row = atlas.TexPixelsAlpha8 + static_cast<std::ptrdiff_t>(y) * atlas.TexWidth;
      for (int x = texel(glyph->U1, atlas.TexWidth) - 1; x > left; --x) {
        for (int from = std::max(left, x - reach); from < x; ++from)
          row[x] += (255 - row[x]) * row[from] / 255;
      }
    }
  }
}

}  // namespace

float line_height(Font font) { return cuts[static_cast<int>(font)].line_height; }

float Fonts::size(Font font, float scale) const {
  return std::max(4.F, std::round(line_height(font) * scale * density_)) / density_;
}

bool Fonts::need(std::string_view text, Font font) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > '~' && beyond_ascii_[static_cast<int>(font)].insert(character).second) stale_ = true;
  }
  return stale_;
}

void Fonts::fall_back_on(std::string_view file) {
  if (file.data() == fallback_.data()) return;
  fallback_ = file;
  stale_ = true;
}

bool Fonts::shrink(float share) {
  next_share_ = share;
  if (share != share_) stale_ = true;
  return stale_;
}

bool Fonts::prepare(float scale, float density) {
  share_ = std::exchange(next_share_, 1);
  scale *= share_;
  if (!stale_ && scale == scale_ && density == density_) return false;
  scale_ = scale;
  density_ = density;
  stale_ = false;

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  const std::optional<stbtt_fontinfo> fallback = open_typeface(fallback_);
  std::array<std::vector<ImWchar>, cuts.size()> own;
  std::array<std::vector<ImWchar>, cuts.size()> borrowed;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    const std::string_view file =
        font_files().at(cuts[i].semibold ? "OpenSans-Semibold.ttf" : "OpenSans-Regular.ttf");
    const stbtt_fontinfo built_in = open_typeface(file).value();
    own[i] = {' ', '~', replacement_character, replacement_character};
    for (const char32_t character : beyond_ascii_[i]) {
      std::vector<ImWchar>& ranges =
          stbtt_FindGlyphIndex(&built_in, static_cast<int>(character)) != 0 ? own[i] : borrowed[i];
      ranges.insert(ranges.end(), 2, character);
    }
    const float pixels = size(static_cast<Font>(i), scale) * density;
    faces_[i] = add_typeface(file, pixels, own[i], false);
    faces_[i]->Scale = 1 / density;
    if (fallback && !borrowed[i].empty())
      add_typeface(fallback_, std::ceil(pixels * ems_a_line(*fallback) / ems_a_line(built_in)), borrowed[i],
                   true);
  }
  atlas.Build();
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    if (cuts[i].semibold) thicken(*faces_[i], borrowed[i]);
  }
  // The atlas would otherwise keep pointers to the ranges, and copies of the files.
  atlas.ClearInputData();
  return true;
}

}  // namespace client
}  // namespace ctlab
