// The marks and texts that a figure is drawn with.
#pragma once

#include <string>
#include <string_view>

namespace ctlab::plot {

/// In pixels from the top left.
struct Spot {
  double x = 0;
  double y = 0;
};

constexpr double text_size = 13;

/// Safe in XML and HTML, as content or in an attribute. Control characters but line breaks become spaces.
[[nodiscard]] std::string escaped(std::string_view text);

/// A generous guess, since the reader's font is not known.
[[nodiscard]] double text_width(std::string_view text);

/// With its middle cut out if it is wider than `width`: names often differ only in their ends.
[[nodiscard]] std::string shortened(std::string_view text, double width);

[[nodiscard]] std::string_view color_of(int style);

/// `anchor` is start, middle or end, and `at` is on the line's middle.
[[nodiscard]] std::string svg_text(Spot at, std::string_view text, std::string_view anchor,
                                   std::string_view attributes = "");
[[nodiscard]] std::string svg_line(Spot from, Spot to, std::string_view color,
                                   std::string_view attributes = "");
[[nodiscard]] std::string svg_marker(Spot at, int style, bool hollow, double scale = 1);
[[nodiscard]] std::string svg_bar(Spot corner, Spot opposite, int style, bool hollow);
/// It stops short of the markers at its ends.
[[nodiscard]] std::string svg_arrow(Spot from, Spot to, int style);

}  // namespace ctlab::plot
