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

  /// This frame is drawn at that share of the window's scale. True if the atlas does not fit it until the
  /// next `prepare`.
  bool shrink(float share);

  /// Notes the characters of `text`. True if the atlas lacks some until the next `prepare`.
  bool need(std::string_view text, Font font);
  [[nodiscard]] bool stale() const { return stale_; }

  /// A TrueType or OpenType file, for the characters that the built-in font lacks. It must outlast its use
  /// here. One that cannot be read is passed over.
  void fall_back_on(std::string_view file);

  [[nodiscard]] ImFont* face(Font font) const { return faces_[static_cast<int>(font)]; }
  /// The line height in window coordinates, on whole pixels.
  [[nodiscard]] float size(Font font, float scale) const;

 private:
  std::array<ImFont*, 8> faces_{};
  /// By font, since a page of Chinese in all of them would pass the largest texture on a large monitor.
  std::array<std::set<char32_t>, 8> beyond_ascii_;
  std::string_view fallback_;
  float scale_ = 0;
  float density_ = 1;
  float share_ = 1;
  float next_share_ = 1;
  bool stale_ = true;
};

}  // namespace ctlab::client
