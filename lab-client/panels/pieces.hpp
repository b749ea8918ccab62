// The marks on a board, which other panels repeat as their keys. `size` is a mark's width.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// One's own piece is dark and the other's is light.
void draw_piece(const Canvas& canvas, Point centre, float size, bool own);
/// `filled` tells two goals apart.
void draw_goal(const Canvas& canvas, Point centre, float size, bool filled = true);
/// Corners around the best position in reach.
void draw_reach(const Canvas& canvas, Point centre, float size);
/// A step for which the chip is missing.
void draw_missing(const Canvas& canvas, Point centre, float size);

/// "On the goal", or how far from it.
[[nodiscard]] std::string describe_distance(const Canvas& canvas, int distance);

}  // namespace ctlab::client
