// Dear ImGui on the page's canvas. Its coordinates are the screen's own pixels, so edges stay sharp at any
// zoom.
#pragma once

#include <functional>

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// Makes a WebGL 2 context on the canvas current. False if the browser has none.
[[nodiscard]] bool open_webgl();

/// Needs a current context.
class Display {
 public:
  Display();

  [[nodiscard]] Frame begin_frame(Millis now);
  /// Takes in one frame's input and lays the frame out, without showing it.
  void compose(Frame& frame, float width, float height, const std::function<void(Frame&, Box)>& draw);
  /// Shows the latest frame. False if it lacks glyphs; the next has them.
  bool paint();
  /// Call when a lost context has come back, which is without its shaders and textures.
  void restore();

  [[nodiscard]] Assets& assets() { return assets_; }

 private:
  Fonts fonts_;
  Assets assets_;
  Millis composed_at_ = 0;
};

}  // namespace ctlab::client
