#include "lab-client/ui/layout_text.hpp"

#include <algorithm>
#include <sstream>

namespace ctlab::client {

std::string layout_text(const std::vector<Landmark>& layout, float unit) {
  std::ostringstream out;
  for (const Landmark& landmark : layout) {
    std::string text = landmark.text;
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
    const Box& box = landmark.box;
    out << landmark.name;
    for (const float length : {box.x, box.y, box.width, box.height}) out << '\t' << length / unit;
    out << '\t' << text << '\n';
  }
  return out.str();
}

}  // namespace ctlab::client
