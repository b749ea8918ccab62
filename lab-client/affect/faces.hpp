// Faces drawn with lines, which need no font and look the same on every machine.
#pragma once

#include "game/affect.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct Expression {
  float smile = 0;             ///< From -1, a frown, to 1.
  float eyes = 0.5F;           ///< From 0, shut, to 1, wide open.
  float gape = 0;              ///< From 0 to 1. An open mouth takes the place of the smile.
  std::optional<float> brows;  ///< Their inner ends, from -1, lowered, to 1, raised.
  Ink skin = rgb(0xFFE9A8);
};

[[nodiscard]] Expression expression_of(Feeling feeling);
void draw_face(const Canvas& canvas, Point centre, float radius, const Expression& expression);

}  // namespace ctlab::client
