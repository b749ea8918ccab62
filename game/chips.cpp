#include "game/chips.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr int most_of_one_color = 255;

Color color_numbered(std::size_t number) { return Color{static_cast<char>('A' + number)}; }

}  // namespace

Color parse_color(char letter) {
  if (letter >= 'A' && letter <= 'Z') return Color{letter};
  if (letter >= 'a' && letter <= 'z') return color_numbered(letter - 'a');
  // A lone byte of a longer character would make the message invalid UTF-8.
  const bool printable = letter >= ' ' && letter <= '~';
  const std::string found = printable ? std::string{'"', letter, '"'} : "a special character";
  throw InputError(found + " is not a colour; write one letter from A to Z for each, with nothing between");
}

Chips Chips::parse(std::string_view letters) {
  Chips chips;
  for (const char letter : letters) {
    const Color color = parse_color(letter);
    if (chips.count(color) == most_of_one_color) {
      throw InputError("more chips of colour " + std::string(1, letter_of(color)) + " than any game allows");
    }
    chips.add(color);
  }
  return chips;
}

int Chips::total() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

std::vector<Color> Chips::colors() const {
  std::vector<Color> held;
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    if (counts_[i] > 0) held.push_back(color_numbered(i));
  }
  return held;
}

std::string Chips::letters() const {
  std::string text;
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    if (counts_[i] > 0) text.append(counts_[i], letter_of(color_numbered(i)));
  }
  return text;
}

bool Chips::contains(const Chips& part) const {
  return std::equal(counts_.begin(), counts_.end(), part.counts_.begin(), std::greater_equal<>());
}

Chips operator+(Chips left, const Chips& right) {
  for (std::size_t i = 0; i < left.counts_.size(); ++i) {
    left.counts_[i] = std::min(left.counts_[i] + right.counts_[i], most_of_one_color);
  }
  return left;
}

Chips operator-(Chips left, const Chips& right) {
  for (std::size_t i = 0; i < left.counts_.size(); ++i) {
    left.counts_[i] = std::max(left.counts_[i] - right.counts_[i], 0);
  }
  return left;
}

}  // namespace ctlab
