// The canvas's text. It goes straight to the draw list, where "%" and "##" mean nothing.
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {
namespace {

/// How far a text that is too long, such as a translation, may shrink before it is cut off.
constexpr float least_text_share = 0.55F;

}  // namespace

float Canvas::measure(std::string_view line, Font font, float size) const {
  if (frame_->fonts.need(line)) redraw_in(0);
  return frame_->fonts.face(font)->CalcTextSizeA(size, FLT_MAX, 0, line.data(), line.data() + line.size()).x /
         scale_;
}

std::vector<std::string_view> Canvas::wrap(const std::string& lines, Font font, float size,
                                           float width) const {
  const ImFont& face = *frame_->fonts.face(font);
  std::vector<std::string_view> wrapped;
  const char* const end = lines.data() + lines.size();
  for (const char* start = lines.data(); start < end;) {
    const char* const line_end = std::find(start, end, '\n');
    const char* stop = start;
    if (start < line_end) {
      stop = face.CalcWordWrapPositionA(size / face.FontSize, start, line_end, width * scale_);
      stop = std::max(stop, start + ImTextCountUtf8BytesFromChar(start, line_end));
    }
    wrapped.emplace_back(start, stop - start);
    while (stop < line_end && *stop == ' ') ++stop;
    start = stop == line_end && stop < end ? stop + 1 : stop;
  }
  return wrapped;
}

void Canvas::put(std::string_view line, Box box, Style style, float size) const {
  const float spare = std::max(0.F, box.width - measure(line, style.font, size));
  const float shift = style.align == Align::left ? 0 : style.align == Align::right ? spare : spare / 2;
  const ImVec2 at = place(Point{box.x + shift, box.centre().y});
  const Box limits = place(box);
  const ImVec4 clip{limits.x - 2, at.y - size, limits.right() + 2, at.y + size};
  ImGui::GetWindowDrawList()->AddText(frame_->fonts.face(style.font), size,
                                      {std::round(at.x), std::round(at.y - size / 2)}, style.ink, line.data(),
                                      line.data() + line.size(), 0, &clip);
}

float Canvas::width_of(const std::string& line, Font font) const {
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
