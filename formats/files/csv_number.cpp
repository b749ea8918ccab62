#include "formats/files/csv_number.hpp"

#include <fast_float/fast_float.h>

#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <string>

namespace ctlab {

namespace {

/// Removes `mark` from the whole part of `number`, if it stands before every third digit there.
void ungroup(std::string& number, char mark) {
  const std::size_t first = number.starts_with('-') ? 1 : 0;
  const std::size_t end =
      std::min(number.find_first_not_of(std::string("0123456789") + mark, first), number.size());
  if (first == end || number[first] == '0' || number[first] == mark) return;
  for (std::size_t i = first; i < end; ++i) {
    if ((number[i] == mark) != ((end - i) % 4 == 0)) return;
  }
  number.erase(std::remove(number.begin(), number.begin() + end, mark), number.begin() + end);
}

}  // namespace

std::optional<double> parse_plain_number(std::string_view text, char decimal_mark) {
  const char* end = text.data() + text.size();
  double value = 0;
  const fast_float::parse_options options(fast_float::chars_format::general, decimal_mark);
  const auto result = fast_float::from_chars_advanced(text.data(), end, value, options);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<double> parse_number(std::string_view text, char decimal_mark) {
  if (const auto value = parse_plain_number(text, decimal_mark)) return value;
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::string number(text);
  boost::replace_first(number, "\u2212", "-");
  for (const char* space : {"\u00a0", "\u202f"}) boost::replace_all(number, space, " ");
  for (const char mark : {decimal_mark == '.' ? ',' : '.', ' ', '\''}) ungroup(number, mark);
  return parse_plain_number(number, decimal_mark);
}

}  // namespace ctlab
