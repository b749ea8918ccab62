#include <algorithm>

#include "lab-client/panels/pages.hpp"

namespace ctlab::client {

bool message_panel(const Canvas& canvas, Box box, const wire::Notice& notice) {
  constexpr float tallest_text = 420;
  const float width = dialog_width - Canvas::scrollbar_width;
  const float height = canvas.height_of(notice.text, Font::body, width);
  const float shown = std::clamp(height, 22.F, tallest_text);
  bool dismissed = false;
  dialog(canvas, "message", box, 116 + shown, [&](Box inside) {
    Box head = inside.cut_top(36, 14);
    badge(canvas, head.cut_left(36, theme::gap).centre(), 18, Icon::attention, theme::white, theme::accent);
    canvas.text(head, canvas.say("message.title"), {Font::heading});
    // Named by its number, so that each message starts at its top.
    canvas.layer(std::to_string(notice.number), inside.cut_top(shown), height,
                 [&](Box all) { canvas.paragraph(all.cut_left(width), notice.text); });
    dismissed = button(canvas, "message.dismiss", inside.cut_bottom(theme::button_height).cut_right(200),
                       canvas.say("message.dismiss"), Look::primary);
  });
  return dismissed;
}

}  // namespace ctlab::client
