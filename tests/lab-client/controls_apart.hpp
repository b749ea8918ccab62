// The check that a negotiation's controls lie in the window, and apart.
#pragma once

#include "tests/lab-client/layout.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::client {

inline void check_controls_apart(const Layout& layout, float width, float height) {
  std::vector<Box> boxes;
  for (const char* prefix :
       {"hand.", "tray.", "finder.", "act.", "value", "cell.", "sort.", "side.", "tally.", "course.", "board",
        "score.", "reason.", "preview", "challenge.", "reasons.challenge", "reasons.back"}) {
    for (const std::string& name : layout.names(prefix)) {
      const Box box = *layout.find(name);
      INFO(name);
      CHECK((box.x >= 0 && box.y >= 0 && box.right() <= width && box.bottom() <= height));
      CHECK(std::none_of(boxes.begin(), boxes.end(), [&](Box b) {
        return b.x < box.right() && box.x < b.right() && b.y < box.bottom() && box.y < b.bottom();
      }));
      boxes.push_back(box);
    }
  }
  CHECK_FALSE(layout.has("missing-glyph"));
}

}  // namespace ctlab::client
