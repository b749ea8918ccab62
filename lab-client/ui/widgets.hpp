// The controls and containers that panels share.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// Draws a white card, and returns the room inside it.
Box card(const Canvas& canvas, Box box);

constexpr float dialog_width = 480;

/// Shades the canvas from the top of `box` down, and lays a card over it. `draw` gets the room inside,
/// `dialog_width` by `height`.
void dialog(const Canvas& canvas, const std::string& name, Box box, float height,
            const std::function<void(Box)>& draw);

enum class Look {
  primary,
  plain,  ///< Also for choices between which the screen must not lean, such as accept and reject.
  quiet,
};

bool button(const Canvas& canvas, const std::string& name, Box box, const std::string& label, Look look,
            bool enabled = true);

struct Segment {
  std::string name;
  std::string label;
  bool enabled = true;
};

/// A row of which one is chosen. Returns the one clicked.
std::optional<int> segments(const Canvas& canvas, Box box, const std::vector<Segment>& choices, int chosen);

/// A label on a rounded ground that hugs it, placed in `box` as the style aligns. Returns its width.
float pill(const Canvas& canvas, Box box, const std::string& label, Style style, Ink ground);

/// The step between the ticks of an axis: 2, 5 or 10 times a power of ten, and at least `rough`.
[[nodiscard]] double round_step(double rough);

enum class Icon { clock, tick, pause, arrow, attention };

/// A line icon on a disc.
void badge(const Canvas& canvas, Point centre, float radius, Icon icon, Ink ink, Ink ground);

}  // namespace ctlab::client
