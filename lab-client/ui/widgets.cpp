#include "lab-client/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab::client {

Box card(const Canvas& canvas, Box box) {
  canvas.fill({box.x, box.y + 2, box.width, box.height}, rgb(0x1C2635, 10), theme::card_radius);
  canvas.fill(box, theme::white, theme::card_radius);
  canvas.outline(box, theme::line, theme::card_radius);
  return box.inset(theme::padding, theme::gap);
}

void dialog(const Canvas& canvas, const std::string& name, Box box, float height,
            const std::function<void(Box)>& draw) {
  // The header stays clear, with the countdown and the call for help.
  const Box all{0, box.y, canvas.bounds().width, canvas.bounds().height - box.y};
  canvas.layer(name, all, 0, [&](Box /*all*/) {
    canvas.fill(all, theme::shade);
    const Box inside = box.centred(dialog_width, height);
    card(canvas, inside.inset(-28, -24));
    canvas.mark(name, inside);
    draw(inside);
  });
}

bool button(const Canvas& canvas, const std::string& name, Box box, const std::string& label, Look look,
            bool enabled) {
  const Touch touch = canvas.touch(name, box, enabled);
  const float pressure = touch.held ? 1 : touch.hovered ? 0.5F : 0;
  Ink ink = enabled ? theme::accent : theme::faint;
  if (look == Look::primary) {
    canvas.fill(box, enabled ? mix(theme::accent, theme::text, pressure / 2) : theme::line, theme::radius);
    if (enabled) ink = theme::white;
  } else {
    canvas.fill(box, mix(theme::white, theme::accent_wash, pressure), theme::radius);
  }
  if (look == Look::plain) canvas.outline(box, enabled ? theme::accent : theme::line, theme::radius);
  canvas.text(box.inset(8, 0), label,
              {look == Look::quiet ? Font::small_strong : Font::strong, ink, Align::centre});
  return touch.clicked;
}

std::optional<int> segments(const Canvas& canvas, Box box, const std::vector<Segment>& choices, int chosen) {
  canvas.fill(box, theme::page, theme::radius);
  std::optional<int> clicked;
  const int count = static_cast<int>(choices.size());
  for (int i = 0; i < count; ++i) {
    const Box whole = box.column(i, count, 0);
    const Box face = whole.inset(2);
    const Touch touch = canvas.touch(choices[i].name, whole, choices[i].enabled);
    if (touch.clicked) clicked = i;
    if (i == chosen) {
      canvas.fill(face, theme::white, theme::radius - 2);
      canvas.outline(face, theme::edge, theme::radius - 2);
    } else if (touch.hovered) {
      canvas.fill(face, theme::line, theme::radius - 2);
    }
    const Ink ink = i == chosen ? theme::accent : choices[i].enabled ? theme::muted : theme::edge;
    canvas.text(face.inset(6, 0), choices[i].label, {Font::small_strong, ink, Align::centre});
  }
  return clicked;
}

float pill(const Canvas& canvas, Box box, const std::string& label, Style style, Ink ground) {
  const float margin = box.height * 0.4F;
  const float width = std::min(box.width, canvas.width_of(label, style.font) + 2 * margin);
  const Box shape = style.align == Align::left    ? box.cut_left(width)
                    : style.align == Align::right ? box.cut_right(width)
                                                  : box.centred(width, box.height);
  canvas.fill(shape, ground, shape.height / 2);
  canvas.text(shape.inset(margin - 1, 0), label, {style.font, style.ink, Align::centre});
  return width;
}

double round_step(double rough) {
  const double unit = std::pow(10, std::floor(std::log10(rough)));
  return unit * (rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
}

void badge(const Canvas& canvas, Point centre, float radius, Icon icon, Ink ink, Ink ground) {
  canvas.disc(centre, radius, ground);
  const float thickness = radius * 0.11F;
  const auto draw = [&](std::vector<Point> points) {
    for (Point& point : points) point = centre + point * radius;
    canvas.stroke(points, ink, thickness);
  };
  switch (icon) {
    case Icon::clock:
      canvas.ring(centre, radius * 0.5F, ink, thickness);
      draw({{0, -0.3F}, {0, 0.02F}, {0.22F, 0.16F}});
      break;
    case Icon::tick:
      draw({{-0.38F, 0.02F}, {-0.1F, 0.3F}, {0.4F, -0.26F}});
      break;
    case Icon::pause:
      draw({{-0.16F, -0.34F}, {-0.16F, 0.34F}});
      draw({{0.16F, -0.34F}, {0.16F, 0.34F}});
      break;
    case Icon::arrow:
      draw({{-0.42F, 0}, {0.36F, 0}});
      draw({{0.04F, -0.34F}, {0.38F, 0}, {0.04F, 0.34F}});
      break;
    case Icon::attention:
      draw({{0, -0.42F}, {0, 0.14F}});
      canvas.disc(centre + Point{0, 0.36F} * radius, thickness * 0.75F, ink);
      break;
  }
}

}  // namespace ctlab::client
