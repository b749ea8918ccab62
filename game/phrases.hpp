// Counts and lists in English words, and the measure of a line of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// "1 round", "2 rounds". Give `many` where an "s" does not make the plural.
[[nodiscard]] std::string counted(int count, std::string_view one, std::string_view many = {});

/// "a, b and c"
[[nodiscard]] std::string listed(const std::vector<std::string>& parts);

[[nodiscard]] std::string capitalised(std::string text);

/// What stands between the commas, trimmed. A last comma is passed over, but other empty items stay.
[[nodiscard]] std::vector<std::string> comma_items(const std::string& list);

/// The code points of UTF-8 text.
[[nodiscard]] int characters_in(std::string_view text);

/// It has no control character.
[[nodiscard]] bool is_one_line(std::string_view text);

}  // namespace ctlab
