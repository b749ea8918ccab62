// How a game's colours look. Each has a symbol too, on squares and chips alike.
#pragma once

#include <array>
#include <vector>

#include "game/game.hpp"
#include "game/names.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

enum class Symbol { triangle, square, circle, star, diamond, plus, bars, cross };
constexpr auto names(Symbol /*unused*/) {
  return words("triangle", "square", "circle", "star", "diamond", "plus", "bars", "cross");
}

struct Paint {
  Ink ground = 0;
  Ink ink = 0;  ///< Of the symbol on it.
  Symbol symbol = Symbol::circle;
};

/// The letters RGBYPOCW always look the same; any other letter takes a paint that the game leaves free.
class Palette {
 public:
  explicit Palette(const Game& game);
  [[nodiscard]] const Paint& operator[](Color color) const { return paints_[letter_of(color) - 'A']; }

 private:
  std::array<Paint, 26> paints_{};
};

void draw_symbol(const Canvas& canvas, Point centre, float radius, Symbol symbol, Ink ink);

/// A hollow chip is the place that a chip has left.
void draw_chip(const Canvas& canvas, Point centre, float radius, const Paint& paint, bool hollow = false);

/// One chip, or a counted stack where single ones would not fit.
struct ChipSpot {
  Color color{};
  int index = 0;  ///< Among the chips of its colour.
  bool stack = false;
  Box box;
};

/// A row from the left of `box`, of chips as high as the box if there is room.
[[nodiscard]] std::vector<ChipSpot> place_chips(Box box, const Chips& chips);

/// Draws what lies on a spot. `count` is written on a stack.
void draw_spot(const Canvas& canvas, const ChipSpot& spot, const Paint& paint, int count);

/// A row that is only looked at. Returns its width.
float draw_chips(const Canvas& canvas, Box box, const Chips& chips, const Palette& palette);

}  // namespace ctlab::client
