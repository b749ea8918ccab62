#include "lab-client/panels/sheet.hpp"

#include <utility>

namespace ctlab::client {
namespace {

constexpr float sheet_width = 780;
constexpr float sheet_margin = 28;  ///< Above and below the column.
constexpr float footer_height = theme::button_height + 2 * theme::gap;
constexpr float fade_height = 36;

bool more_button(const Canvas& canvas, Box room) {
  const std::string label = canvas.say("page.more");
  Box box = room.centred(std::min(room.width, canvas.width_of(label, Font::small_strong) + 58), 36);
  const Touch touch = canvas.touch("page.more", box);
  canvas.fill(box, mix(theme::accent, theme::text, touch.hovered ? 0.25F : 0), box.height / 2);
  box = box.inset(14, 0);
  const Point tip = box.cut_left(18, 8).centre() + Point{0, 4};
  canvas.stroke({tip + Point{-6, -6}, tip, tip + Point{6, -6}}, theme::white, 2);
  canvas.text(box, label, {Font::small_strong, theme::white});
  return touch.clicked;
}

}  // namespace

SheetButtons sheet_panel(const Canvas& canvas, Box box, const Sheet& sheet, std::optional<float>& scroll_to) {
  const float height = sheet.height + 2 * sheet_margin;
  const bool has_footer = sheet.has_buttons || height + 4 > box.height;
  box = box.centred(sheet_width, has_footer ? box.height : height + 4);
  card(canvas, box);
  const Box footer = has_footer ? box.cut_bottom(footer_height) : Box{};
  const Box window = box.inset(2);
  float scrolled = 0;
  bool more_below = false;
  const auto draw = [&](Box all) {
    scrolled = window.y - all.y;
    more_below = all.bottom() - window.bottom() > sheet_margin;
    sheet.draw({window.centre().x - column_width / 2, all.y + sheet_margin, column_width, sheet.height});
    if (more_below) canvas.fade({all.x, window.bottom() - fade_height, all.width, fade_height}, theme::white);
  };
  canvas.layer("sheet", window, height, draw, std::exchange(scroll_to, std::nullopt));
  if (!has_footer) return {};

  canvas.fill({footer.x, footer.y, footer.width, 1}, theme::line);
  const Box row = footer.centred(column_width, theme::button_height);
  if (more_below && more_button(canvas, row.column(1, 3, theme::gap)))
    scroll_to = scrolled + window.height - 3 * fade_height;
  return {row.column(0, 3, theme::gap), row.column(2, 3, theme::gap),
          more_below ? Look::plain : Look::primary};
}

}  // namespace ctlab::client
