#include "formats/files/csv.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <cmath>

#include "formats/files/csv_number.hpp"
#include "formats/files/csv_writer.hpp"

namespace ctlab {

namespace {

bool is_csv_text(std::string_view line) {
  namespace utf = boost::locale::utf;
  for (const char *at = line.data(), *end = at + line.size(); at != end;) {
    const utf::code_point point = utf::utf_traits<char>::decode(at, end);
    if (point == 0 || point == utf::illegal || point == utf::incomplete) return false;
  }
  return true;
}

std::vector<std::string> absent_columns(const std::vector<std::string>& cells,
                                        std::vector<std::string> wanted) {
  for (const std::string& cell : cells) {
    const std::string keyword = csv_keyword(cell);
    std::erase_if(wanted, [&](const std::string& name) { return csv_keyword(name) == keyword; });
  }
  return wanted;
}

}  // namespace

/// Feeds libcsv a line at a time, so that every row knows its line.
class CsvReader::Rows {
 public:
  std::vector<std::string> cells;
  int line = 0;
  bool unended = false;  ///< The row is the last, and has no line ending.
  const char separator;

  Rows(std::string_view text, char separated_by, const std::string& file_name)
      : separator(separated_by), rest_(text), file_name_(file_name) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, separator);
  }
  ~Rows() { csv_free(&parser_); }
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;

  /// Moves to the next row that holds anything.
  bool next() {
    while (!rest_.empty()) {
      read_row();
      if (std::ranges::any_of(cells, [](const auto& cell) { return !csv_trim(cell).empty(); })) return true;
    }
    return false;
  }

  [[nodiscard]] InputError error(std::string_view cause) const {
    return InputError(fmt::format("{}:{}: {}", file_name_, line, cause));
  }

 private:
  void read_row() {
    cells.clear();
    line = lines_read_ + 1;
    complete_ = false;
    std::size_t bytes = 0;
    do {
      const std::string_view piece = take_line();
      if (bytes == 0 && piece.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
      bytes += piece.size();
      if (bytes > max_row_bytes)
        throw error("the row is longer than the limit of 1 MB; is a quote left open?");
      if (!is_csv_text(piece)) throw error("this is not UTF-8 text; save the file as \"CSV UTF-8\"");
      feed(piece);
    } while (!complete_ && !rest_.empty());
    unended = !complete_;
    if (unended) feed("\n");
    if (!complete_) throw error("a quote opens in this row and never closes");
  }

  std::string_view take_line() {
    std::size_t length = 0;
    while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
    length += rest_.substr(length).starts_with("\r\n") ? 2 : 1;
    const std::string_view piece = rest_.substr(0, length);
    rest_.remove_prefix(piece.size());
    ++lines_read_;
    return piece;
  }

  void feed(std::string_view piece) {
    const auto on_cell = [](void* bytes, std::size_t size, void* self) {
      static_cast<Rows*>(self)->cells.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
    };
    const auto on_row = [](int /*ending*/, void* self) { static_cast<Rows*>(self)->complete_ = true; };
    if (csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this) != piece.size()) {
      throw error(csv_strerror(csv_error(&parser_)));
    }
  }

  csv_parser parser_{};
  std::string_view rest_;
  const std::string& file_name_;
  int lines_read_ = 0;
  bool complete_ = false;
};

CsvReader::CsvReader(std::string_view text, std::string file_name, const std::vector<std::string>& required)
    : text_(text), file_name_(std::move(file_name)) {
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
          header_ = rows_->cells;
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
  } while (rows_->cells == header_);
  std::vector<std::string>& cells = rows_->cells;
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

std::string_view CsvReader::text(int column) const {
  const std::string_view cell = rows_->cells[column];
  return cell.starts_with('\'') && looks_like_formula(cell) ? cell.substr(1) : cell;
}

bool CsvReader::missing(int column) const {
  constexpr std::array<std::string_view, 9> words{"",     "na",  "n/a", "#n/a",  "nan",
                                                  "null", "\\n", "_",   "\u2014"};
  return std::ranges::find(words, csv_keyword(text(column))) != words.end();
}

double CsvReader::number(int column) const {
  const std::string_view cell = csv_trim(text(column));
  const auto with_point = parse_number(cell, '.');
  const bool commas = cell.find(',') != std::string_view::npos;
  if (with_point && !commas && (rows_->separator == ',' || cell.find('.') == std::string_view::npos)) {
    return *with_point;
  }
  const auto with_comma = parse_number(cell, ',');
  if (!with_point && !with_comma) throw expected(column, "a number");
  if (!with_point || !with_comma) return with_point ? *with_point : *with_comma;
  if (!decimal_mark_) decimal_mark_ = decimal_mark();
  if (*decimal_mark_ == '\0') {
    throw error(
        fmt::format("\"{}\" in column \"{}\" could be {} or {}; save numbers without thousands separators, "
                    "in a comma-separated file",
                    cell, header_[column], *with_point, *with_comma));
  }
  return *decimal_mark_ == '.' ? *with_point : *with_comma;
}

/// The mark of the numbers that can be read in only one way; '\0' if there are none, or they disagree.
char CsvReader::decimal_mark() const {
  bool points = false;
  bool commas = false;
  for (Rows rows(text_, rows_->separator, file_name_); rows.next();) {
    if (rows.line <= header_line_) continue;
    for (const std::string& cell : rows.cells) {
      const bool with_point = parse_number(cell, '.').has_value();
      if (with_point != parse_number(cell, ',').has_value()) (with_point ? points : commas) = true;
    }
  }
  if (points == commas) return '\0';
  return points ? '.' : ',';
}

bool CsvReader::flag(int column) const {
  const std::string word = csv_keyword(text(column));
  for (const char* yes : {"1", "1_0", "1,0", "true", "t", "yes", "y"}) {
    if (word == yes) return true;
  }
  for (const char* no : {"0", "0_0", "0,0", "false", "f", "no", "n"}) {
    if (word == no) return false;
  }
  throw expected(column, "0 or 1");
}

InputError CsvReader::error(std::string_view cause) const { return rows_->error(cause); }

InputError CsvReader::expected(int column, std::string_view what) const {
  const std::string found =
      text(column).empty() ? "empty" : fmt::format("{:?}", fmt::format("{:.40}", text(column)));
  return error(fmt::format("column \"{}\" should be {}, but is {}", header_[column], what, found));
}

std::string_view csv_trim(std::string_view text) {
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
  for (char& letter : keyword) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter == ' ' || letter == '-' || letter == '.') letter = '_';
  }
  return keyword;
}

}  // namespace ctlab
