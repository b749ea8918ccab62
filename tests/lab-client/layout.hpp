// Questions about what a frame shows.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct Layout {
  std::vector<Landmark> landmarks;

  /// The names that start with `prefix`, in the order drawn.
  [[nodiscard]] std::vector<std::string> names(const std::string& prefix) const {
    std::vector<std::string> found;
    for (const Landmark& landmark : landmarks) {
      if (landmark.name.starts_with(prefix)) found.push_back(landmark.name);
    }
    return found;
  }

  [[nodiscard]] std::optional<Box> find(const std::string& name) const {
    for (const Landmark& landmark : landmarks) {
      if (landmark.name == name) return landmark.box;
    }
    return std::nullopt;
  }
  [[nodiscard]] bool has(const std::string& name) const { return find(name).has_value(); }

  /// The texts inside the named box, or everywhere, each followed by a bar.
  [[nodiscard]] std::string texts(const std::string& name = "") const {
    const Box box = name.empty() ? Box{0, 0, 1e6, 1e6} : find(name).value();
    std::string all;
    for (const Landmark& landmark : landmarks) {
      const Point at = landmark.box.centre();
      const bool inside = at.x > box.x && at.x < box.right() && at.y > box.y && at.y < box.bottom();
      if (landmark.name == "text" && inside) all += landmark.text + '|';
    }
    return all;
  }
};

}  // namespace ctlab::client
