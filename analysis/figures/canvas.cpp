#include "analysis/figures/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ctlab::plot {

namespace {

// Okabe and Ito's, with their yellow darkened to show on white.
constexpr std::array<std::string_view, 8> series_colors{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                        "#e69f00", "#56b4e9", "#333333", "#8c7a00"};

// One fewer than the colours, so that the pairs of the two repeat late.
constexpr std::array<std::string_view, 7> marker_paths{"M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
                                                       "M-4.5-4.5h9v9h-9z",
                                                       "M0-6L6 4.5H-6z",
                                                       "M0-6.5L5.5 0L0 6.5L-5.5 0z",
                                                       "M0 6L6-4.5H-6z",
                                                       "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
                                                       "M6 0L-4.5 6V-6z"};

bool continues_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

double byte_width(char byte) {
  if (continues_letter(byte)) return 0;
  const bool wide = static_cast<unsigned char>(byte) >= 0xE3U || byte == 'W' || byte == 'M';
  return text_size * (wide ? 1 : byte >= 'A' && byte <= 'Z' ? 0.7 : 0.56);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      safe += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
  }
  return safe;
}

double text_width(std::string_view text) {
  double width = 0;
  for (const char byte : text) width += byte_width(byte);
  return width;
}

std::string shortened(std::string_view text, double width) {
  if (text_width(text) <= width) return std::string(text);
  const double half = std::max(0.0, width - text_size) / 2;
  std::size_t head = 0;
  for (double used = 0; used + byte_width(text[head]) <= half; ++head) used += byte_width(text[head]);
  std::size_t tail = text.size();
  for (double used = 0; used + byte_width(text[tail - 1]) <= half; --tail) used += byte_width(text[tail - 1]);
  while (tail < text.size() && continues_letter(text[tail])) ++tail;
  return fmt::format("{}…{}", text.substr(0, head), text.substr(tail));
}

std::string_view color_of(int style) {
  return style < 0 ? "#7b8794" : series_colors[style % series_colors.size()];
}

std::string svg_text(Spot at, std::string_view text, std::string_view anchor, std::string_view attributes) {
  if (text.empty()) return "";
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" {}>{}</text>\n", at.x,
                     at.y + 0.35 * text_size, anchor, attributes, escaped(text));
}

std::string svg_line(Spot from, Spot to, std::string_view color, std::string_view attributes) {
  return fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"{}\" {}/>\n", from.x, from.y, to.x,
                     to.y, color, attributes);
}

std::string svg_marker(Spot at, int style, bool hollow, double scale) {
  return fmt::format(
      "<path transform=\"translate({:.1f} {:.1f}) scale({})\" d=\"{}\" fill=\"{}\" stroke=\"{}\" "
      "stroke-width=\"1.6\"/>\n",
      at.x, at.y, scale, marker_paths[std::max(style, 0) % marker_paths.size()],
      hollow ? "#fff" : color_of(style), color_of(style));
}

std::string svg_bar(Spot corner, Spot opposite, int style, bool hollow) {
  const std::string_view color = style < 0 ? "#c3cad3" : color_of(style);  // Lines show on a light grey.
  return fmt::format("<path d=\"M{:.1f} {:.1f}H{:.1f}V{:.1f}H{:.1f}z\" fill=\"{}\" stroke=\"{}\"/>\n",
                     corner.x, corner.y, opposite.x, opposite.y, corner.x, hollow ? "#fff" : color, color);
}

std::string svg_arrow(Spot from, Spot to, int style) {
  constexpr double clearance = 9;
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length < 2 * clearance + 8) return "";
  return fmt::format(
      "<path transform=\"translate({:.1f} {:.1f}) rotate({:.2f})\" d=\"M{} 0H{:.1f}m-7-4l7 4l-7 4\" "
      "fill=\"none\" stroke=\"{}\" stroke-width=\"1.6\"/>\n",
      from.x, from.y, std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi, clearance,
      length - clearance, color_of(style));
}

}  // namespace ctlab::plot
