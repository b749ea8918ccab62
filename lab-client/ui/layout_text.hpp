// What a frame shows, as text for scripts.
#pragma once

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

/// A line a landmark: name, x, y, width, height and text, between tabs. Lengths are divided by `unit`.
[[nodiscard]] std::string layout_text(const std::vector<Landmark>& layout, float unit = 1);

}  // namespace ctlab::client
