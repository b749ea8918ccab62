#include "lab-client/panels/pieces.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab::client {

void draw_piece(const Canvas& canvas, Point centre, float size, bool own) {
  const float radius = size / 2;
  const Ink ground = own ? theme::text : theme::white;
  const Ink figure = own ? theme::white : theme::text;
  canvas.disc(centre + Point{0, radius * 0.1F}, radius * 1.04F, rgb(0x1C2635, 45));
  canvas.disc(centre, radius, figure);
  canvas.disc(centre, radius * 0.89F, ground);
  canvas.disc(centre + Point{0, -0.25F} * radius, radius * 0.24F, figure);
  std::vector<Point> shoulders;
  for (int i = 0; i <= 10; ++i) {
    const float angle = i * 0.3141593F;
    shoulders.push_back(centre + Point{-0.46F * std::cos(angle), 0.48F - 0.42F * std::sin(angle)} * radius);
  }
  canvas.polygon(shoulders, figure);
}

void draw_goal(const Canvas& canvas, Point centre, float size, bool filled) {
  const Box plate = Box::around(centre, size, size);
  canvas.fill(plate, theme::white, size * 0.2F);
  canvas.outline(plate, theme::text, size * 0.2F, size * 0.045F);
  const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
  const std::vector<Point> cloth{at(-0.2F, -0.3F), at(0.3F, -0.11F), at(-0.2F, 0.08F)};
  canvas.stroke({at(-0.2F, -0.31F), at(-0.2F, 0.31F)}, theme::text, size * 0.07F);
  if (filled) {
    canvas.polygon(cloth, theme::text);
  } else {
    canvas.stroke(cloth, theme::text, size * 0.05F);
  }
}

void draw_reach(const Canvas& canvas, Point centre, float size) {
  const float thickness = std::max(1.8F, size * 0.04F);
  for (const bool halo : {true, false}) {
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
      const Point tip = centre + corner * (size / 2 - thickness / 2);
      const float arm = size * 0.26F + (halo ? 1 : 0);
      canvas.stroke({tip - Point{corner.x * arm, 0}, tip, tip - Point{0, corner.y * arm}},
                    halo ? theme::white : theme::text, thickness + (halo ? 2.5F : 0));
    }
  }
}

void draw_missing(const Canvas& canvas, Point centre, float size) {
  canvas.disc(centre, size / 2, theme::text);
  canvas.disc(centre, size * 0.41F, theme::white);
  canvas.stroke({centre + Point{0, -0.26F} * size, centre + Point{0, 0.07F} * size}, theme::text,
                size * 0.12F);
  canvas.disc(centre + Point{0, 0.21F} * size, size * 0.075F, theme::text);
}

std::string describe_distance(const Canvas& canvas, int distance) {
  if (distance == 0) return canvas.say("task.on-goal");
  return canvas.say("task.off-goal", {{"distance", std::to_string(distance)}});
}

}  // namespace ctlab::client
