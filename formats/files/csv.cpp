#include "formats/files/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "formats/files/csv_number.hpp"
#include "formats/files/csv_rows.hpp"
#include "formats/files/csv_writer.hpp"
#include "formats/files/file_text.hpp"

namespace ctlab {

namespace {

/// Whether the decimal mark of a number such as 1.234 might group its thousands.
bool may_group_thousands(std::string_view number, char mark) {
  return number.size() > 4 && number[number.size() - 4] == mark;
}

std::vector<std::string> absent_columns(const std::vector<std::string_view>& cells,
                                        std::vector<std::string> wanted) {
  for (const std::string_view cell : cells) {
    const std::string keyword = csv_keyword(cell);
    std::erase_if(wanted, [&](const std::string& name) { return csv_keyword(name) == keyword; });
  }
  return wanted;
}

}  // namespace

CsvReader::CsvReader(std::string_view text, std::string file_name, const std::vector<std::string>& required)
    : text_(text), file_name_(std::move(file_name)) {
  if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF")) {
    decoded_ = to_utf8(text_, "UTF-16", file_name_);
    text_ = decoded_;
  }
  if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
  find_header(required);
}

CsvReader::~CsvReader() = default;

void CsvReader::find_header(const std::vector<std::string>& required) {
  std::vector<std::string> fewest_absent = required;
  std::optional<InputError> unreadable;
  for (const char separator : {',', ';', '\t', '|'}) {
    rows_ = std::make_unique<Rows>(text_, separator, file_name_);
    try {
      while (rows_->next() && rows_->line <= max_lines_above_header + 1) {
        std::vector<std::string> absent = absent_columns(rows_->cells, required);
        if (absent.size() >= fewest_absent.size() && !absent.empty()) continue;
        header_line_ = rows_->line;
        if (absent.empty()) {
          header_.assign(rows_->cells.begin(), rows_->cells.end());
          return;
        }
        fewest_absent = std::move(absent);
      }
    } catch (const InputError& failure) {
      // Under the wrong separator, quotes need not pair up.
      if (!unreadable) unreadable = failure;
    }
  }
  if (header_line_ > 0) {
    throw InputError(fmt::format("{}:{}: the header has no column \"{}\"; it needs {}", file_name_,
                                 header_line_, fmt::join(fewest_absent, "\" or \""),
                                 fmt::join(required, ", ")));
  }
  throw unreadable.value_or(
      InputError(fmt::format("{}: found no header; the first row should name the columns {}", file_name_,
                             fmt::join(required, ", "))));
}

std::optional<int> CsvReader::find(std::string_view name) const {
  const std::string keyword = csv_keyword(name);
  std::optional<int> found;
  for (int i = 0; i < std::ssize(header_); ++i) {
    if (csv_keyword(header_[i]) != keyword) continue;
    if (found) {
      throw InputError(fmt::format("{}:{}: columns {} and {} are both called \"{}\"; rename one", file_name_,
                                   header_line_, *found + 1, i + 1, name));
    }
    found = i;
  }
  return found;
}

int CsvReader::column(std::string_view name) const {
  if (const auto found = find(name)) return *found;
  throw InputError(fmt::format("{}:{}: the header has no column \"{}\"; it has {}", file_name_, header_line_,
                               name, fmt::join(header_, ", ")));
}

bool CsvReader::next() {
  do {
    if (!rows_->next()) return false;
  } while (std::ranges::equal(rows_->cells, header_));
  std::vector<std::string_view>& cells = rows_->cells;
  while (cells.size() > header_.size() && cells.back().empty()) cells.pop_back();
  if (cells.size() > header_.size()) {
    throw error(fmt::format(
        "the row has {} cells and the header {}; put quotes around a cell that holds the separator",
        cells.size(), header_.size()));
  }
  // People leave out empty cells at the end of a row; a file that stops inside a row has been cut.
  if (cells.size() < header_.size() && rows_->unended) {
    throw error(fmt::format("the file ends after {} of this row's {} cells; is it cut off?", cells.size(),
                            header_.size()));
  }
  cells.resize(header_.size());
  return true;
}

int CsvReader::line() const { return rows_->line; }

std::size_t CsvReader::bytes_read() const { return text_.size() - rows_->bytes_left(); }

std::string_view CsvReader::text(int column) const {
  const std::string_view cell = rows_->cells[column];
  return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

std::span<const std::string_view> CsvReader::cells() const { return rows_->cells; }

bool CsvReader::missing(int column) const {
  constexpr std::array<std::string_view, 9> words{"",     "na",  "n/a", "#n/a",  "nan",
                                                  "null", "\\n", "_",   "\u2014"};
  return std::ranges::find(words, csv_keyword(text(column))) != words.end();
}

double CsvReader::number(int column) const {
  if (const auto value = as_number(column)) return *value;
  throw expected(column, "a number");
}

std::optional<double> CsvReader::as_number(int column) const {
  const std::string_view cell = rows_->cells[column];
  if (rows_->separator == ',' || !may_group_thousands(cell, '.')) {
    if (const auto value = parse_plain_number(cell, '.')) return *value;
  }
  if (!may_group_thousands(cell, ',')) {
    if (const auto value = parse_plain_number(cell, ',')) return *value;
  }
  return localised_number(column);
}

std::optional<double> CsvReader::localised_number(int column) const {
  const std::string_view cell = csv_trim(text(column));
  const auto with_point = parse_number(cell, '.');
  const bool commas = cell.find(',') != std::string_view::npos;
  if (with_point && !commas && (rows_->separator == ',' || cell.find('.') == std::string_view::npos)) {
    return *with_point;
  }
  const auto with_comma = parse_number(cell, ',');
  if (!with_point || !with_comma) return with_point ? with_point : with_comma;
  if (!decimal_mark_) decimal_mark_ = decimal_mark();
  if (*decimal_mark_ == '\0') {
    throw error(
        fmt::format("\"{}\" in column \"{}\" could be {} or {}; save numbers without thousands separators, "
                    "in a comma-separated file",
                    cell, header_[column], *with_point, *with_comma));
  }
  return *decimal_mark_ == '.' ? *with_point : *with_comma;
}

/// The mark of the first numbers that can be read in only one way; '\0' if there are none, or they disagree.
char CsvReader::decimal_mark() const {
  constexpr int enough = 10'000;
  int points = 0;
  int commas = 0;
  for (Rows rows(text_, rows_->separator, file_name_); points + commas < enough && rows.next();) {
    if (rows.line <= header_line_) continue;
    for (const std::string_view cell : rows.cells) {
      const bool with_point = parse_number(cell, '.').has_value();
      if (with_point != parse_number(cell, ',').has_value()) ++(with_point ? points : commas);
    }
  }
  if ((points > 0) == (commas > 0)) return '\0';
  return points > 0 ? '.' : ',';
}

bool CsvReader::flag(int column) const {
  if (const auto value = as_flag(column)) return *value;
  throw expected(column, "0 or 1");
}

std::optional<bool> CsvReader::as_flag(int column) const {
  const std::string_view cell = csv_trim(rows_->cells[column]);
  if (cell == "0" || cell == "1") return cell == "1";
  // Excel translates TRUE and FALSE.
  static constexpr std::array<std::string_view, 8> yes{"true", "t",    "yes",       "y",
                                                       "wahr", "vrai", "verdadero", "waar"};
  static constexpr std::array<std::string_view, 8> no{"false",  "f",    "no",    "n",
                                                      "falsch", "faux", "falso", "onwaar"};
  const std::string word = csv_keyword(cell);
  if (std::ranges::find(no, word) != no.end()) return false;
  if (std::ranges::find(yes, word) != yes.end()) return true;
  for (const char mark : {'.', ','}) {
    const auto value = parse_plain_number(cell, mark);
    if (value == 0.0 || value == 1.0) return value == 1.0;
  }
  return std::nullopt;
}

InputError CsvReader::error(std::string_view cause) const { return rows_->error(cause); }

InputError CsvReader::expected(int column, std::string_view what) const {
  const std::string found =
      text(column).empty() ? "empty" : fmt::format("{:?}", fmt::format("{:.40}", text(column)));
  return error(fmt::format("column \"{}\" should be {}, but is {}", header_[column], what, found));
}

std::string_view csv_trim(std::string_view text) {
  const auto visible = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (text.empty() || (visible(text.front()) && visible(text.back()))) return text;
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\u00a0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string csv_keyword(std::string_view text) {
  std::string keyword(csv_trim(text));
  boost::replace_all(keyword, "\u00a0", " ");
  for (char& letter : keyword) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter == ' ' || letter == '-' || letter == '.') letter = '_';
  }
  return keyword;
}

}  // namespace ctlab
