#include "lab-client/panels/notice.hpp"

#include <algorithm>

namespace ctlab::client {

bool notice_panel(const Canvas& canvas, Box box, const Notice& notice) {
  constexpr float width = 520;
  constexpr float margin = 44;
  const float hint = std::clamp(canvas.height_of(notice.hint, Font::body, width), 22.F, 260.F);
  const float detail = std::min(canvas.height_of(notice.detail, Font::small, width), 80.F);
  const float height = 140 + hint + (detail > 0 ? detail + 12 : 0) + (notice.button.empty() ? 0 : 72);
  Box inside = box.centred(width, height);
  inside.y -= 20;
  card(canvas, inside.inset(-margin));
  canvas.mark(notice.name, inside);
  badge(canvas, inside.cut_top(72, 24).centre(), 36, notice.icon, theme::accent, theme::accent_wash);
  canvas.text(inside.cut_top(34, 10), notice.title, {Font::title, theme::text, Align::centre});
  canvas.paragraph(inside.cut_top(hint, 12), notice.hint, {Font::body, theme::muted, Align::centre});
  if (detail > 0)
    canvas.paragraph(inside.cut_top(detail), notice.detail, {Font::small, theme::muted, Align::centre});
  if (notice.button.empty()) return false;
  const Box place = inside.cut_bottom(theme::button_height).centred(220, theme::button_height);
  return button(canvas, notice.button, place, canvas.say(notice.button), Look::plain);
}

}  // namespace ctlab::client
