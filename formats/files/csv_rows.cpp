#include "formats/files/csv_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/utf.hpp>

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

}  // namespace

CsvReader::Rows::Rows(std::string_view text, char separated_by, const std::string& file_name)
    : separator(separated_by),
      rest_(text),
      bytes_after_last_newline_(text.size() - (text.rfind('\n') + 1)),
      file_name_(file_name) {
  csv_init(&parser_, 0);
  csv_set_delim(&parser_, separator);
  for (int byte = ' '; byte <= '~'; ++byte) plain_[byte] = byte != '"' && byte != separator;
}

bool CsvReader::Rows::next() {
  while (!rest_.empty()) {
    line = lines_read_ + 1;
    if (!split_plain_row()) parse_row();
    for (const std::string_view cell : cells) {
      if (!csv_trim(cell).empty()) return true;
    }
  }
  return false;
}

InputError CsvReader::Rows::error(std::string_view cause) const {
  return InputError(fmt::format("{}:{}: {}", file_name_, line, cause));
}

/// Takes a whole line of plain cells, bare or in quotes, or else takes nothing.
bool CsvReader::Rows::split_plain_row() {
  // With a line ending known to lie ahead, no scan needs to look for the end of the text.
  if (rest_.size() <= bytes_after_last_newline_) return false;
  cells.clear();
  const char* at = rest_.data();
  do {
    const bool quoted = *at == '"';
    const char* first = quoted ? ++at : at;
    while (plain_[static_cast<unsigned char>(*at)]) ++at;
    cells.emplace_back(first, at - first);
    if (quoted ? *at++ != '"' : at != first && (*first == ' ' || at[-1] == ' ')) return false;
  } while (*at++ == separator && cells.size() <= max_row_bytes);
  if (at[-1] == '\r') ++at;
  if (at[-1] != '\n' || at - rest_.data() > std::ptrdiff_t{max_row_bytes}) return false;
  rest_.remove_prefix(at - rest_.data());
  ++lines_read_;
  return true;
}

void CsvReader::Rows::parse_row() {
  cells.clear();
  parsed_.clear();
  complete_ = false;
  std::size_t bytes = 0;
  do {
    const std::string_view piece = take_line();
    if (bytes == 0 && piece.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
    bytes += piece.size();
    if (bytes > max_row_bytes) throw error("the row is longer than the limit of 1 MB; is a quote left open?");
    if (!is_csv_text(piece)) throw error("this is not UTF-8 text; save the file as \"CSV UTF-8\"");
    feed(piece);
  } while (!complete_ && !rest_.empty());
  unended = !complete_;
  if (unended) feed("\n");
  if (!complete_) throw error("a quote opens in this row and never closes");
  cells.assign(parsed_.begin(), parsed_.end());
}

std::string_view CsvReader::Rows::take_line() {
  std::size_t length = 0;
  while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
  length += rest_.substr(length).starts_with("\r\n") ? 2 : 1;
  const std::string_view piece = rest_.substr(0, length);
  rest_.remove_prefix(piece.size());
  ++lines_read_;
  return piece;
}

void CsvReader::Rows::feed(std::string_view piece) {
  const auto on_cell = [](void* bytes, std::size_t size, void* self) {
    static_cast<Rows*>(self)->parsed_.emplace_back(std::string_view(static_cast<const char*>(bytes), size));
  };
  const auto on_row = [](int /*ending*/, void* self) { static_cast<Rows*>(self)->complete_ = true; };
  if (csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this) != piece.size()) {
    throw error(csv_strerror(csv_error(&parser_)));
  }
}

}  // namespace ctlab
