// Splits CSV text into rows and cells, for CsvReader.
#pragma once

#include <csv.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "formats/files/csv.hpp"

namespace ctlab {

/// Feeds libcsv a line at a time, so that every row knows its line. Rows that need no parser, as in large
/// tables of numbers, are split in place, which is several times as fast.
class CsvReader::Rows {
 public:
  std::vector<std::string_view> cells;
  int line = 0;
  bool unended = false;  ///< The row is the last, and has no line ending.
  const char separator;

  Rows(std::string_view text, char separated_by, const std::string& file_name);
  ~Rows() { csv_free(&parser_); }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  /// Moves to the next row that holds anything.
  bool next();
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }
  [[nodiscard]] InputError error(std::string_view cause) const;

 private:
  bool split_plain_row();
  void parse_row();
  std::string_view take_line();
  void feed(std::string_view piece);

  std::array<bool, 256> plain_{};  ///< By byte: printable ASCII, but for the quote and the separator.
  csv_parser parser_{};
  std::vector<std::string> parsed_;
  std::string_view rest_;
  std::size_t bytes_after_last_newline_;
  const std::string& file_name_;
  int lines_read_ = 0;
  bool complete_ = false;
};

}  // namespace ctlab
