// Colours, and hands of chips.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// A capital letter, such as `Color{'R'}`.
enum class Color : char {};

constexpr char letter_of(Color color) { return static_cast<char>(color); }

/// The colour of a letter in either case. Throws InputError for any other character.
[[nodiscard]] Color parse_color(char letter);

/// How many chips of each colour.
class Chips {
 public:
  /// From letters in any order and case, such as "GGRB". Throws InputError, also past 255 of a colour.
  [[nodiscard]] static Chips parse(std::string_view letters);

  [[nodiscard]] int count(Color color) const { return counts_[letter_of(color) - 'A']; }
  [[nodiscard]] int total() const;
  [[nodiscard]] bool empty() const { return total() == 0; }
  /// The colours held, in alphabetical order.
  [[nodiscard]] std::vector<Color> colors() const;
  /// A letter a chip, sorted.
  [[nodiscard]] std::string letters() const;
  [[nodiscard]] bool contains(const Chips& part) const;

  /// `number` may be negative, down to what is held.
  void add(Color color, int number = 1) { counts_[letter_of(color) - 'A'] += number; }

  friend Chips operator+(Chips left, const Chips& right);
  /// What `left` has beyond `right`; no count goes below zero.
  friend Chips operator-(Chips left, const Chips& right);
  bool operator==(const Chips&) const = default;

 private:
  std::array<std::uint8_t, 26> counts_{};
};

}  // namespace ctlab
