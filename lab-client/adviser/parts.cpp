#include "lab-client/adviser/parts.hpp"

#include <algorithm>
#include <cmath>

#include "lab-client/ui/palette.hpp"

namespace ctlab::client {

Ink ink_of(Marker marker) {
  switch (marker) {
    case Marker::outcome:
      return theme::edge;
    case Marker::frontier:
      return theme::muted;
    case Marker::own:
      return theme::accent;
    case Marker::other:
      return rgb(0xC8580A);
    case Marker::nash:
    case Marker::kalai:
      return rgb(0x8A3F9E);
    case Marker::bid:
      return rgb(0x0B7A55);
    case Marker::draft:
      break;
  }
  return theme::text;
}

void draw_marker(const Canvas& canvas, Point centre, Marker marker, float scale) {
  const Ink ink = ink_of(marker);
  const auto at = [&](float x, float y) { return centre + Point{x, y} * scale; };
  const auto symbol = [&](Symbol shape, float radius) {
    draw_symbol(canvas, centre, radius * scale + 1.6F, shape, theme::white);
    draw_symbol(canvas, centre, radius * scale, shape, ink);
  };
  switch (marker) {
    case Marker::outcome:
    case Marker::frontier:
      canvas.disc(centre, 2.4F * scale, ink);
      break;
    case Marker::own:
      canvas.disc(centre, 5 * scale + 1.2F, theme::white);
      canvas.disc(centre, 5 * scale, ink);
      break;
    case Marker::other:
      symbol(Symbol::square, 5.8F);
      break;
    case Marker::nash:
      symbol(Symbol::diamond, 7);
      break;
    case Marker::kalai:
      // Hollow, since it often lies on the Nash point.
      canvas.stroke({at(0, 5.5F), at(-8, 5.5F), at(0, -9), at(8, 5.5F), at(0, 5.5F)}, ink, 1.8F);
      break;
    case Marker::bid:
      symbol(Symbol::star, 7);
      break;
    case Marker::draft:
      canvas.ring(centre, 11 * scale, ink, 1.8F);
      break;
  }
}

std::string points_key(const View& view, const std::string& key) {
  return latest_remark<Elicited>(view.asides, view.side) != nullptr ? key + ".rated" : key;
}

void draw_meter(const Canvas& canvas, Box box, double share, Ink ink) {
  canvas.fill(box, theme::page, box.height / 2);
  box.width *= static_cast<float>(std::clamp(share, 0.0, 1.0));
  if (box.width >= 1) canvas.fill(box, ink, box.height / 2);
}

std::string whole_percent(double share) { return std::to_string(std::lround(share * 100)); }

}  // namespace ctlab::client
