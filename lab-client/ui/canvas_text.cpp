// The canvas's text. It goes straight to the draw list, where "%" and "##" mean nothing.
#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "lab-client/ui/canvas.hpp"
#include "lab-client/ui/line_breaks.hpp"

namespace ctlab::client {
namespace {

/// How far a text that is too long, such as a translation, may shrink before it is cut off.
constexpr float least_text_share = 0.55F;
/// Italics are slanted letters, which works in any script and any study's font.
constexpr float italic_slant = 0.2F;

bool lacks_a_glyph(const ImFont& face, std::string_view line) {
  while (!line.empty()) {
    const char32_t character = take_character(line);
    if (character > '~' && face.FindGlyphNoFallback(character) == nullptr) return true;
  }
  return false;
}

}  // namespace

float Canvas::measure(std::string_view line, Font font, float size) const {
  if (frame_->fonts.need(line, font)) redraw_in(0);
  return frame_->fonts.face(font)->CalcTextSizeA(size, FLT_MAX, 0, line.data(), line.data() + line.size()).x /
         scale_;
}

std::vector<std::string_view> Canvas::wrap(const std::string& lines, Font font, float size,
                                           float width) const {
  if (lines.empty()) return {};
  return break_lines(lines, width, [&](std::string_view part) { return measure(part, font, size); });
}

void Canvas::put(std::string_view line, Box box, Style style, float size) const {
  const float spare = std::max(0.F, box.width - measure(line, style.font, size));
  const float shift = style.align == Align::left ? 0 : style.align == Align::right ? spare : spare / 2;
  const ImVec2 at = place(Point{box.x + shift, box.centre().y});
  const Box limits = place(box);
  const ImVec4 clip{limits.x - 2, at.y - size, limits.right() + 2, at.y + size};
  const ImFont* face = frame_->fonts.face(style.font);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const int first_vertex = list.VtxBuffer.Size;
  list.AddText(face, size, {std::round(at.x), std::round(at.y - size / 2)}, style.ink, line.data(),
               line.data() + line.size(), 0, &clip);
  for (int i = first_vertex; style.italic && i < list.VtxBuffer.Size; ++i) {
    ImVec2& corner = list.VtxBuffer[i].pos;
    corner.x += (at.y + size * 0.1F - corner.y) * italic_slant;
  }
  if (frame_->layout != nullptr && lacks_a_glyph(*face, line)) note("missing-glyph", box, std::string(line));
}

float Canvas::width_of(std::string_view line, Font font) const {
  return measure(line, font, frame_->fonts.size(font, scale_));
}

float Canvas::height_of(const std::string& lines, Font font, float width) const {
  const float size = frame_->fonts.size(font, scale_);
  return wrap(lines, font, size, width).size() * size / scale_;
}

float Canvas::text(Box box, const std::string& line, Style style) const {
  const float width = width_of(line, style.font);
  const float share = width > box.width + 0.5F ? std::max(least_text_share, box.width / width) : 1;
  put(line, box, style, frame_->fonts.size(style.font, scale_) * share);
  note("text", box, line);
  return std::min(width, box.width);
}

float Canvas::paragraph(Box box, const std::string& lines, Style style) const {
  const float full = frame_->fonts.size(style.font, scale_);
  float size = full;
  std::vector<std::string_view> wrapped = wrap(lines, style.font, size, box.width);
  while (wrapped.size() * size > (box.height + 2) * scale_ && size > full * least_text_share) {
    size *= 0.95F;
    wrapped = wrap(lines, style.font, size, box.width);
  }
  const float height = wrapped.size() * size / scale_;
  note("text", {box.x, box.y, box.width, height}, lines);
  for (const std::string_view line : wrapped) put(line, box.cut_top(size / scale_), style, size);
  return height;
}

}  // namespace ctlab::client
