#include "experiments/study/spelling.hpp"

#include <algorithm>

namespace ctlab {

namespace {

/// Letters added, dropped, changed, or swapped with their neighbour.
std::size_t slips_between(std::string_view from, std::string_view to) {
  std::vector slips(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        slips[i][j] = i + j;
        continue;
      }
      const std::size_t changed = from[i - 1] == to[j - 1] ? 0 : 1;
      slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + changed});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
      }
    }
  }
  return slips.back().back();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest_word = 100;
  const std::string typed = lower_case(word.substr(0, longest_word));
  std::optional<std::string> nearest;
  std::size_t fewest = std::clamp<std::size_t>(typed.size() / 3, 1, 4) + 1;
  for (const std::string_view candidate : known) {
    const std::size_t slips = slips_between(typed, candidate);
    // Among equals, a word cut short is the likelier: "role" is "roles", not "rule".
    if (slips < fewest || (nearest && slips == fewest && candidate.starts_with(typed))) {
      fewest = slips;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace ctlab
