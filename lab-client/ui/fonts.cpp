#include "lab-client/ui/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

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

}  // namespace

float line_height(Font font) { return cuts[static_cast<int>(font)].line_height; }

float Fonts::size(Font font, float scale) const {
  return std::max(4.F, std::round(line_height(font) * scale * density_)) / density_;
}

bool Fonts::need(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = 0;
    next += std::max(1, ImTextCharFromUtf8(&character, next, end));
    if (character > '~' && beyond_ascii_.insert(character).second) stale_ = true;
  }
  return stale_;
}

bool Fonts::prepare(float scale, float density) {
  if (!stale_ && scale == scale_ && density == density_) return false;
  scale_ = scale;
  density_ = density;
  stale_ = false;

  std::vector<ImWchar> ranges{' ', '~'};
  for (const unsigned character : beyond_ascii_) ranges.insert(ranges.end(), 2, character);
  ranges.push_back(0);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    const std::string_view file =
        font_files().at(cuts[i].semibold ? "OpenSans-Semibold.ttf" : "OpenSans-Regular.ttf");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.RasterizerMultiply = 1.15F;  // Unhinted dark strokes look pale on white.
    faces_[i] =
        atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                   size(static_cast<Font>(i), scale) * density, &config, ranges.data());
    faces_[i]->Scale = 1 / density;
  }
  atlas.Build();
  // The atlas would otherwise keep a pointer to `ranges`.
  atlas.ClearInputData();
  return true;
}

}  // namespace client
}  // namespace ctlab
