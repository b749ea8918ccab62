// Spans of plain, bold and italic text, broken into lines.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

class RichText {
 public:
  /// With a `column`, only the spans of that cell of a table's row. Bold spans are set in `Font::strong` if
  /// the style's font is `Font::body`.
  RichText(const Canvas& canvas, const std::vector<wire::Span>& spans, Style style,
           std::optional<int> column = std::nullopt);

  /// From one line to the next.
  [[nodiscard]] float pitch() const { return line_height(style_.font) * 1.16F; }
  /// Of the widest line, when they may be `most` wide.
  [[nodiscard]] float width(float most) const;
  [[nodiscard]] float height(float width) const { return lines(width).size() * pitch(); }
  /// From the top of the box.
  void draw(Box box) const;

 private:
  struct Run {
    std::size_t end = 0;  ///< In `text_`.
    Style style;
  };

  [[nodiscard]] std::vector<std::string_view> lines(float width) const;
  [[nodiscard]] float width_of(std::string_view part) const;
  template <class Visitor>
  void each_run(std::string_view part, const Visitor& visit) const;

  const Canvas& canvas_;
  Style style_;
  std::string text_;
  std::vector<Run> runs_;
};

}  // namespace ctlab::client
