// CSV as people and programs save it, a row at a time.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/error.hpp"

namespace ctlab {

/// Reads UTF-8, or UTF-16 with its byte-order mark, separated by commas, semicolons, tabs or bars, with any
/// line ending. Rows above the header, empty rows and repeats of the header are skipped. Every failure is an
/// InputError with the file and line.
class CsvReader {
 public:
  static constexpr int max_lines_above_header = 50;
  static constexpr std::size_t max_row_bytes = std::size_t{1} << 20U;

  /// The header is the first row that has all the `required` columns. `text` must outlive the reader.
  CsvReader(std::string_view text, std::string file_name, const std::vector<std::string>& required);
  ~CsvReader();

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  /// Names match as keywords do: "Proposer Score" is "proposer_score".
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  [[nodiscard]] int column(std::string_view name) const;

  /// Moves to the next row; false after the last.
  bool next();
  /// Where the current row starts, from 1.
  [[nodiscard]] int line() const;
  /// How far into the text the current row ends.
  [[nodiscard]] std::size_t bytes_read() const;

  /// The cell as `format_csv_row` was given it. Valid until `next`.
  [[nodiscard]] std::string_view text(int column) const;
  /// The whole row as it stands in the file, for loops over millions of rows. Valid until `next`.
  [[nodiscard]] std::span<const std::string_view> cells() const;
  /// Empty, or a word that statistics programs write for a missing value, such as NA.
  [[nodiscard]] bool missing(int column) const;
  /// A finite number, with a decimal point or comma. One such as "1,234" is read as the file's other
  /// numbers show, or refused if they do not.
  [[nodiscard]] double number(int column) const;
  /// 1 or 0, true or false, yes or no.
  [[nodiscard]] bool flag(int column) const;
  /// The same two, but with nothing in place of an error for a cell of another kind.
  [[nodiscard]] std::optional<double> as_number(int column) const;
  [[nodiscard]] std::optional<bool> as_flag(int column) const;

  /// "file:line: cause", for the current row.
  [[nodiscard]] InputError error(std::string_view cause) const;
  /// The same, for a cell that is not `what`.
  [[nodiscard]] InputError expected(int column, std::string_view what) const;

 private:
  class Rows;

  void find_header(const std::vector<std::string>& required);
  [[nodiscard]] std::optional<double> localised_number(int column) const;
  [[nodiscard]] char decimal_mark() const;

  std::string decoded_;  ///< The text, if it came as UTF-16.
  std::string_view text_;
  std::string file_name_;
  std::unique_ptr<Rows> rows_;
  std::vector<std::string> header_;
  int header_line_ = 0;
  mutable std::optional<char> decimal_mark_;  ///< Looked for only if a number needs it.
};

/// Without the spaces around it, no-break spaces included.
[[nodiscard]] std::string_view csv_trim(std::string_view text);

/// Trimmed, in lower case, and with "_" for each inner space, hyphen or dot.
[[nodiscard]] std::string csv_keyword(std::string_view text);

}  // namespace ctlab
