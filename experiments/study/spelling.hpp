// Guesses what a misspelt word was meant to be.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// Changes ASCII letters only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The known word fewest slips of the keyboard away, if any is near enough to be the one meant.
[[nodiscard]] std::optional<std::string> nearest_word(std::string_view word,
                                                      const std::vector<std::string_view>& known);

}  // namespace ctlab
