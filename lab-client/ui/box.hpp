// Geometry in design units: a window is at least 1024 by 768 of them, whatever its pixels.
#pragma once

namespace ctlab::client {

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

/// A rectangle. Panels lay themselves out by cutting pieces off one.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] static Box around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] Box inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  [[nodiscard]] Box inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] Box centred(float new_width, float new_height) const {
    return around(centre(), new_width, new_height);
  }

  /// Each removes a strip and the gap behind it, and returns the strip.
  Box cut_top(float size, float gap = 0) {
    const Box strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  Box cut_bottom(float size, float gap = 0) {
    const Box strip{x, bottom() - size, width, size};
    height -= size + gap;
    return strip;
  }
  Box cut_left(float size, float gap = 0) {
    const Box strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  Box cut_right(float size, float gap = 0) {
    const Box strip{right() - size, y, size, height};
    width -= size + gap;
    return strip;
  }

  /// One of `count` equal columns.
  [[nodiscard]] Box column(int index, int count, float gap) const {
    const float each = (width - gap * (count - 1)) / count;
    return {x + index * (each + gap), y, each, height};
  }
};

}  // namespace ctlab::client
