#include "formats/files/csv_writer.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <cmath>

namespace ctlab {

namespace {

std::string format_csv_text(const std::string& text) {
  std::string guarded = looks_like_formula(text) ? "'" + text : text;
  // Semicolons and tabs are quoted too, since spreadsheets in other locales split on them.
  const bool plain = guarded.find_first_of(",;|\t\r\n\"") == std::string::npos && !guarded.starts_with(' ') &&
                     !guarded.ends_with(' ');
  if (plain) return guarded;
  std::string quoted(2 * guarded.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size()));
  return quoted;
}

}  // namespace

bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != std::string_view::npos && first == text.find_first_of("=+-@\t\r");
}

std::string format_csv_row(const std::vector<CsvCell>& cells) {
  std::string row;
  for (const CsvCell& cell : cells) {
    if (&cell != cells.data()) row += ',';
    if (const auto* text = std::get_if<std::string>(&cell)) row += format_csv_text(*text);
    if (const auto* number = std::get_if<double>(&cell); number != nullptr && std::isfinite(*number)) {
      row += fmt::to_string(*number);
    }
  }
  return row + '\n';
}

}  // namespace ctlab
