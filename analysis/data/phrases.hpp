// Counts and lists in words, as reports write them and as flags are typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ctlab {

/// "1 round", "2 rounds"
[[nodiscard]] std::string counted(int count, std::string_view thing);

/// "a, b and c"
[[nodiscard]] std::string listed(const std::vector<std::string>& parts);

[[nodiscard]] std::string capitalised(std::string text);

/// What stands between the commas, trimmed. A last comma is passed over, but other empty items stay.
[[nodiscard]] std::vector<std::string> comma_items(const std::string& list);

}  // namespace ctlab
