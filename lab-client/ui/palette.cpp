#include "lab-client/ui/palette.hpp"

#include <algorithm>
#include <cmath>

#include "game/exchange_words.hpp"

namespace ctlab::client {
namespace {

// The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
constexpr std::array<Paint, Game::max_colors> usual_paints{{
    {rgb(0xD55E00), theme::white, Symbol::triangle},
    {rgb(0x009E73), theme::white, Symbol::square},
    {rgb(0x0072B2), theme::white, Symbol::circle},
    {rgb(0xF0E442), rgb(0x57510A), Symbol::star},
    {rgb(0xCC79A7), theme::white, Symbol::diamond},
    {rgb(0xE69F00), rgb(0x4D3500), Symbol::plus},
    {rgb(0x56B4E9), rgb(0x10395A), Symbol::bars},
    {rgb(0xDFE2E6), rgb(0x3A4350), Symbol::cross},
}};

constexpr float chip_gap_share = 0.12F;

}  // namespace

Palette::Palette(const Game& game) {
  for (const Color color : game.colors())
    paints_[letter_of(color) - 'A'] = usual_paints.at(paint_of(game, color));
}

void draw_symbol(const Canvas& canvas, Point centre, float radius, Symbol symbol, Ink ink) {
  const auto shape = [&](std::vector<Point> points) {
    for (Point& point : points) point = centre + point * radius;
    canvas.polygon(points, ink);
  };
  const auto bar = [&](Point from, Point to) {
    canvas.stroke({centre + from * radius, centre + to * radius}, ink, radius * 0.55F);
  };
  const auto ray = [](float fifths, float length) {
    const float angle = fifths * 1.256637F;
    return Point{std::sin(angle) * length, 0.06F - std::cos(angle) * length};
  };
  switch (symbol) {
    case Symbol::triangle:
      shape({{0, -1.05F}, {1.02F, 0.72F}, {-1.02F, 0.72F}});
      break;
    case Symbol::square:
      shape({{-0.78F, -0.78F}, {0.78F, -0.78F}, {0.78F, 0.78F}, {-0.78F, 0.78F}});
      break;
    case Symbol::circle:
      canvas.ring(centre, radius * 0.76F, ink, radius * 0.42F);
      break;
    case Symbol::star:
      // Five kites that overlap in the middle, since only convex shapes can be filled.
      for (int i = 0; i < 5; ++i) {
        shape({ray(i, 1.18F), ray(i + 0.5F, 0.5F), ray(i + 2.5F, 0.3F), ray(i - 0.5F, 0.5F)});
      }
      break;
    case Symbol::diamond:
      shape({{0, -1.15F}, {0.8F, 0}, {0, 1.15F}, {-0.8F, 0}});
      break;
    case Symbol::plus:
      bar({-1, 0}, {1, 0});
      bar({0, -1}, {0, 1});
      break;
    case Symbol::bars:
      bar({-0.9F, -0.48F}, {0.9F, -0.48F});
      bar({-0.9F, 0.48F}, {0.9F, 0.48F});
      break;
    case Symbol::cross:
      bar({-0.75F, -0.75F}, {0.75F, 0.75F});
      bar({-0.75F, 0.75F}, {0.75F, -0.75F});
      break;
  }
}

void draw_chip(const Canvas& canvas, Point centre, float radius, const Paint& paint, bool hollow) {
  if (hollow) {
    canvas.ring(centre, radius - 0.5F, theme::line, 1.5F);
    draw_symbol(canvas, centre, radius * 0.46F, paint.symbol, theme::line);
    return;
  }
  canvas.disc(centre, radius, mix(paint.ground, theme::text, 0.25F));
  canvas.disc(centre, radius * 0.92F, paint.ground);
  draw_symbol(canvas, centre, radius * 0.46F, paint.symbol, paint.ink);
}

std::vector<ChipSpot> place_chips(Box box, const Chips& chips) {
  std::vector<ChipSpot> spots;
  if (chips.empty()) return spots;
  const std::vector<Color> colors = chips.colors();
  const auto pitch_for = [&](float count) {
    return std::min(box.height * (1 + chip_gap_share), box.width / count);
  };
  const bool stacked = pitch_for(chips.total()) < box.height * 0.85F;
  // A stack has its count beside it if there is room, and on its corner if not.
  const float pitch =
      stacked ? std::min(box.height + 22, box.width / colors.size()) : pitch_for(chips.total());
  for (const Color color : colors) {
    for (int i = 0; i < (stacked ? 1 : chips.count(color)); ++i) {
      spots.push_back({color, i, stacked, box.cut_left(pitch)});
    }
  }
  return spots;
}

void draw_spot(const Canvas& canvas, const ChipSpot& spot, const Paint& paint, int count) {
  Box box = spot.box;
  // On a small chip, a count in the corner would hide the symbol.
  const bool small_stack = spot.stack && box.height < 30;
  const float size = std::min(box.height, box.width / (small_stack ? 1.7F : 1 + chip_gap_share));
  const bool beside = small_stack || box.width - size >= 14;
  const Point centre = box.cut_left(size, 2).centre();
  draw_chip(canvas, centre, size / 2, paint, count == 0);
  if (!spot.stack) return;
  if (beside) {
    canvas.text(box, std::to_string(count), {small_stack ? Font::tag : Font::small_strong});
    return;
  }
  const Box corner = Box::around(centre + Point{size * 0.25F, size * 0.55F}, count > 9 ? 18 : 14, 14);
  canvas.fill(corner, theme::text, 7);
  canvas.text(corner, std::to_string(count), {Font::tag, theme::white, Align::centre});
}

float draw_chips(const Canvas& canvas, Box box, const Chips& chips, const Palette& palette) {
  float right = box.x;
  for (const ChipSpot& spot : place_chips(box, chips)) {
    draw_spot(canvas, spot, palette[spot.color], spot.stack ? chips.count(spot.color) : 1);
    right = spot.box.right();
  }
  return right - box.x;
}

}  // namespace ctlab::client
