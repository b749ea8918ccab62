// The typefaces, rasterised at the window's real pixel size and with the glyphs that its texts need.
#pragma once

#include <array>
#include <set>
#include <string_view>

struct ImFont;

namespace ctlab::client {

enum class Font { tag, small, small_strong, body, strong, heading, title, display };

/// In design units.
[[nodiscard]] float line_height(Font font);

/// Fills the atlas of the current Dear ImGui context.
class Fonts {
 public:
  /// Call between frames. `scale` is window coordinates a design unit, and `density` is pixels a window
  /// coordinate. True if the atlas has changed and must be uploaded again.
  bool prepare(float scale, float density);

  /// Notes the characters of `text`. True if the atlas lacks some until the next `prepare`.
  bool need(std::string_view text);

  [[nodiscard]] ImFont* face(Font font) const { return faces_[static_cast<int>(font)]; }
  /// The line height in window coordinates, on whole pixels.
  [[nodiscard]] float size(Font font, float scale) const;

 private:
  std::array<ImFont*, 8> faces_{};
  std::set<unsigned> beyond_ascii_;
  float scale_ = 0;
  float density_ = 1;
  bool stale_ = true;
};

}  // namespace ctlab::client
