// Exchanges of chips in English words: "two reds for your blue".
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "game/exchange.hpp"

namespace ctlab {

/// Which of the eight paints a colour of the game is shown in. The letters RGBYPOCW always have the same, in
/// that order; any other letter takes one that the game leaves free.
[[nodiscard]] int paint_of(const Game& game, Color color);

/// By paint.
using PaintNames = std::array<std::string, Game::max_colors>;
[[nodiscard]] const PaintNames& english_paint_names();

/// From 1.
inline constexpr std::array counting_words{"one",   "two",   "three", "four", "five",   "six",
                                           "seven", "eight", "nine",  "ten",  "eleven", "twelve"};

/// As "two reds and a green", or "nothing".
[[nodiscard]] std::string chips_in_words(const Game& game, const Chips& chips);

/// What a message proposes: an exchange, or why it gives none.
struct Proposal {
  enum class Flaw {
    none,
    unclear,       ///< It leaves a choice, a number, or who gives what, open.
    writer_lacks,  ///< The writer has too few chips of `paint`.
    reader_lacks,
  };
  Flaw flaw = Flaw::none;
  Exchange exchange;  ///< Net, and not empty unless there is a flaw.
  int paint = 0;
  bool operator==(const Proposal&) const = default;
};

/// None for a message that proposes nothing, or refuses. `shown` are the names on the writer's screen, which
/// are understood beside the English ones.
[[nodiscard]] std::optional<Proposal> read_proposal(std::string_view message, const Game& game, Side writer,
                                                    const PaintNames& shown = english_paint_names());

}  // namespace ctlab
