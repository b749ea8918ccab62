#include "lab-client/affect/faces.hpp"

#include <algorithm>

namespace ctlab::client {

Expression expression_of(Feeling feeling) {
  switch (feeling) {
    case Feeling::pleased:
      return {.smile = 1, .skin = rgb(0xBFE8B8)};
    case Feeling::hopeful:
      return {.smile = 0.5F, .brows = 0.5F, .skin = rgb(0xE3F0B0)};
    case Feeling::surprised:
      return {.eyes = 1, .gape = 1};
    case Feeling::worried:
      return {.smile = -0.25F, .brows = 1, .skin = rgb(0xE2D8F3)};
    case Feeling::disappointed:
      return {.smile = -0.9F, .eyes = 0, .skin = rgb(0xC9DEF5)};
    case Feeling::angry:
      break;
  }
  return {.smile = -0.7F, .brows = -1, .skin = rgb(0xF8B9A8)};
}

void draw_face(const Canvas& canvas, Point centre, float radius, const Expression& expression) {
  const float thickness = std::max(1.2F, radius * 0.075F);
  const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
  const auto curve = [&](Point middle, float reach, float sag) {
    std::vector<Point> points(9);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float along = static_cast<float>(i) / 4 - 1;
      points[i] = at(middle.x + reach * along, middle.y + sag * (0.5F - along * along));
    }
    canvas.stroke(points, theme::text, thickness);
  };
  canvas.disc(centre, radius, expression.skin);
  canvas.ring(centre, radius, theme::text, thickness);
  for (const float side : {-1.F, 1.F}) {
    const Point eye{side * 0.35F, -0.16F};
    if (expression.eyes == 0) {
      curve(eye, 0.17F, 0.09F);
    } else if (expression.eyes < 0.5F) {
      canvas.stroke({at(eye.x - 0.18F, eye.y - 0.04F), at(eye.x + 0.18F, eye.y - 0.04F)}, theme::text,
                    thickness);
      canvas.disc(at(eye.x, eye.y + 0.03F), radius * 0.08F, theme::text);
    } else if (expression.eyes > 0.5F) {
      canvas.disc(at(eye.x, eye.y), radius * 0.25F * expression.eyes, theme::white);
      canvas.ring(at(eye.x, eye.y), radius * 0.25F * expression.eyes, theme::text, thickness * 0.7F);
      canvas.disc(at(eye.x, eye.y), radius * 0.1F, theme::text);
    } else {
      canvas.disc(at(eye.x, eye.y), radius * 0.11F, theme::text);
    }
    if (const std::optional<float> brows = expression.brows) {
      const float height = *brows < 0 ? -0.42F : -0.48F;
      canvas.stroke({at(side * 0.14F, height - *brows * 0.12F), at(side * 0.58F, height + *brows * 0.12F)},
                    theme::text, thickness);
    }
  }
  if (expression.gape > 0) {
    canvas.disc(at(0, 0.48F), radius * 0.2F * expression.gape, theme::text);
  } else {
    curve({0, 0.43F}, 0.42F, expression.smile * 0.28F);
  }
}

}  // namespace ctlab::client
