#include "lab-client/haggling/typed_price.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <string_view>

namespace ctlab::client {
namespace {

constexpr std::string_view price_digits = "0123456789";

std::string_view without_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

/// Takes `sign` off either end, in any case.
std::string_view without_sign(std::string_view text, std::string_view sign) {
  if (boost::algorithm::istarts_with(text, sign)) {
    text.remove_prefix(sign.size());
  } else if (boost::algorithm::iends_with(text, sign)) {
    text.remove_suffix(sign.size());
  }
  return without_spaces(text);
}

double value_of_digits(std::string_view text) {
  double value = 0;
  for (const char digit : text) {
    if (price_digits.find(digit) != std::string_view::npos) value = value * 10 + (digit - '0');
  }
  return value;
}

/// Digits, perhaps with one mark between groups of three. India's inner groups have two.
bool is_whole_sum(std::string_view text) {
  const std::size_t first = text.find_first_not_of(price_digits);
  if (first == std::string_view::npos) return true;
  const char mark = text[first];
  if (first == 0 || first > 3 || text[0] == '0' ||
      std::string_view(",. '").find(mark) == std::string_view::npos)
    return false;
  for (text.remove_prefix(first + 1);;) {
    const std::size_t group = text.find_first_not_of(price_digits);
    if (group == std::string_view::npos) return text.size() == 3;
    if (group < 2 || group > 3 || text[group] != mark) return false;
    text.remove_prefix(group + 1);
  }
}

}  // namespace

std::optional<double> read_typed_price(std::string text, const std::string& currency) {
  for (const char* space : {"\u00A0", "\u202F"}) boost::algorithm::replace_all(text, space, " ");
  boost::algorithm::replace_all(text, "’", "'");
  std::string_view sum = without_sign(without_spaces(text), without_spaces(currency));
  for (const char* sign : {"$", "€", "£", "¥"}) sum = without_sign(sum, sign);
  const bool thousands = sum.ends_with('k') || sum.ends_with('K');
  if (thousands) sum = without_spaces(sum.substr(0, sum.size() - 1));
  if (sum.ends_with(",-") || sum.ends_with(".-")) sum.remove_suffix(2);
  if (sum.find_first_of(price_digits) == std::string_view::npos) return std::nullopt;

  std::string_view decimals;
  if (const std::size_t mark = sum.find_last_of(",.");
      mark != std::string_view::npos && (sum.size() - mark <= 3 || thousands)) {
    if (sum.find(sum[mark]) != mark) return std::nullopt;
    decimals = sum.substr(mark + 1);
    sum = sum.substr(0, mark);
  }
  if (!is_whole_sum(sum) || decimals.find_first_not_of(price_digits) != std::string_view::npos)
    return std::nullopt;
  const double fraction = value_of_digits(decimals) / std::pow(10.0, static_cast<double>(decimals.size()));
  return (value_of_digits(sum) + fraction) * (thousands ? 1000 : 1);
}

}  // namespace ctlab::client
