// CSV for spreadsheets and scripts alike: commas, "\n", decimal points, whatever the locale.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ctlab {

/// Empty, text or a number.
using CsvCell = std::variant<std::monostate, std::string, double>;

/// One row with its line ending. Text that a spreadsheet would run as a formula gets an apostrophe in front,
/// which CsvReader removes. Numbers have the fewest digits that read back exactly.
[[nodiscard]] std::string format_csv_row(const std::vector<CsvCell>& cells);

/// Whether `text` starts as a formula does, after any apostrophes and spaces.
[[nodiscard]] bool looks_like_formula(std::string_view text);

}  // namespace ctlab
