#include <algorithm>

#include "game/phrases.hpp"
#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

void refusal_panel(const Canvas& canvas, Controls& controls) {
  constexpr float width = 440;
  const std::string text = capitalised(controls.refusal) + '.';
  const float height = std::min(canvas.height_of(text, Font::body, width), 300.F);
  bool closed = false;
  closed |= modal(canvas, width + 56, height + 152, [&](Box inside) {
    inside = inside.inset(12);
    canvas.text(inside.cut_top(32, 8), "That was not done", {Font::title});
    canvas.paragraph(inside.cut_top(height), text, {Font::body, theme::muted});
    closed = button(canvas, "refusal.close", inside.cut_bottom(theme::button_height), "Close", Look::plain);
  });
  if (closed) controls.refusal.clear();
}

}  // namespace ctlab::client::console
