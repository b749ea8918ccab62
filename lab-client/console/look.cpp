#include "lab-client/console/look.hpp"

#include <algorithm>

namespace ctlab::client::console {

bool tool(const Canvas& canvas, Box box, const Tool& tool) {
  const Touch touch = canvas.touch(tool.name, box, tool.enabled);
  const float pressure = touch.held ? 1 : touch.hovered ? 0.6F : 0;
  Ink ink = tool.enabled ? tool.tone.ink : theme::faint;
  if (tool.filled) {
    canvas.fill(box, tool.enabled ? mix(ink, theme::text, pressure / 2) : theme::line, theme::radius);
    if (tool.enabled) ink = theme::white;
  } else {
    canvas.fill(box, mix(theme::white, tool.tone.wash, pressure), theme::radius);
    canvas.outline(box, tool.enabled ? mix(ink, theme::white, 0.45F) : theme::line, theme::radius);
  }
  const Font font = box.height >= theme::button_height ? Font::strong : Font::small_strong;
  canvas.text(box.inset(6, 0), tool.label, {font, ink, Align::centre});
  return touch.clicked;
}

float elided(const Canvas& canvas, Box box, std::string line, Style style) {
  if (canvas.width_of(line, style.font) <= box.width) return canvas.text(box, line, style);
  while (!line.empty() && canvas.width_of(line + "…", style.font) > box.width) {
    // A character's later bytes are 10xxxxxx in UTF-8.
    while (line.size() > 1 && (line.back() & 0xC0) == 0x80) line.pop_back();
    line.pop_back();
  }
  return line.empty() ? 0 : canvas.text(box, line + "…", style);
}

void empty_state(const Canvas& canvas, Box box, const std::string& title, const std::string& hint) {
  const float width = std::min(box.width - 24, 400.F);
  Box inside = box.centred(width, 28 + canvas.height_of(hint, Font::small, width));
  canvas.text(inside.cut_top(24, 4), title, {Font::strong, theme::muted, Align::centre});
  canvas.paragraph(inside, hint, {Font::small, theme::muted, Align::centre});
}

std::string title_of(const wire::SeatRow& row) {
  return row.participant.empty() ? row.label : row.label + " (" + row.participant + ")";
}

}  // namespace ctlab::client::console
