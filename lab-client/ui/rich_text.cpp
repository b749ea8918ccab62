#include "lab-client/ui/rich_text.hpp"

#include <algorithm>

#include "lab-client/ui/line_breaks.hpp"

namespace ctlab::client {

RichText::RichText(const Canvas& canvas, const std::vector<wire::Span>& spans, Style style,
                   std::optional<int> column)
    : canvas_(canvas), style_(style) {
  for (const wire::Span& span : spans) {
    if (column && span.column != *column) continue;
    text_ += span.text;
    const Font font = span.bold && style.font == Font::body ? Font::strong : style.font;
    runs_.push_back({text_.size(), {font, style.ink, Align::left, span.italic}});
  }
}

template <class Visitor>
void RichText::each_run(std::string_view part, const Visitor& visit) const {
  for (const Run& run : runs_) {
    const std::size_t start = part.data() - text_.data();
    if (part.empty()) return;
    if (run.end <= start) continue;
    const std::string_view piece = part.substr(0, run.end - start);
    visit(piece, run.style);
    part.remove_prefix(piece.size());
  }
}

float RichText::width_of(std::string_view part) const {
  float width = 0;
  each_run(part, [&](std::string_view piece, Style style) { width += canvas_.width_of(piece, style.font); });
  return width;
}

std::vector<std::string_view> RichText::lines(float width) const {
  return break_lines(text_, width, [&](std::string_view part) { return width_of(part); });
}

float RichText::width(float most) const {
  float widest = 0;
  for (const std::string_view line : lines(most)) widest = std::max(widest, width_of(line));
  return widest;
}

void RichText::draw(Box box) const {
  for (const std::string_view line : lines(box.width)) {
    Box row = box.cut_top(pitch());
    const float spare = row.width - width_of(line);
    row.cut_left(style_.align == Align::left ? 0 : style_.align == Align::right ? spare : spare / 2);
    each_run(line, [&](std::string_view piece, Style style) {
      canvas_.text(row.cut_left(canvas_.width_of(piece, style.font)), std::string(piece), style);
    });
  }
}

}  // namespace ctlab::client
