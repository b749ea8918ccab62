// Numbers as spreadsheets in any locale write them.
#pragma once

#include <optional>
#include <string_view>

namespace ctlab {

/// The finite value of `text`, as a program writes it.
[[nodiscard]] std::optional<double> parse_plain_number(std::string_view text, char decimal_mark);

/// The finite value of `text` if `decimal_mark` is '.' or ',' and the other one, or a space, may group
/// thousands.
[[nodiscard]] std::optional<double> parse_number(std::string_view text, char decimal_mark);

}  // namespace ctlab
