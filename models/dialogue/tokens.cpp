#include "models/dialogue/tokens.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <unordered_map>

namespace ctlab::dialogue {

namespace {

constexpr std::string_view number_word = "<number>";
constexpr std::size_t max_price_digits = 9;

bool is_figure(char letter) { return letter >= '0' && letter <= '9'; }
bool is_word_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
}

std::string plain_lower_case(std::string_view text) {
  std::string plain(text);
  for (char& letter : plain) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> signs{{{"\u2019", "'"},
                                                                                       {"\u00a0", " "},
                                                                                       {"\u20ac", "$"},
                                                                                       {"\u00a3", "$"},
                                                                                       {"\u2013", "-"},
                                                                                       {"\u2014", " - "},
                                                                                       {"\u2026", "..."},
                                                                                       {"\u201c", "\""},
                                                                                       {"\u201d", "\""}}};
  for (const auto& [sign, ascii] : signs) {
    if (plain.find(sign) != std::string::npos) boost::replace_all(plain, sign, ascii);
  }
  if (std::ranges::none_of(plain, [](unsigned char byte) { return byte >= 0x80; })) return plain;
  for (const std::string_view sign : {"¥", "￥", "₹", "₩", "₽", "₺", "₪", "₫", "₱", "₦", "₴", "฿"})
    boost::replace_all(plain, sign, "$");
  return plain;
}

std::string_view leading_figures(std::string_view text) {
  return text.substr(0, text.find_first_not_of("0123456789"));
}

/// How a number goes on after a comma or point. Tokenised corpora put spaces around those.
struct MoreFigures {
  std::string_view figures;
  std::string_view after;
  bool spaced = false;
};

MoreFigures figures_after(std::string_view rest, char mark) {
  const bool spaced = rest.size() > 3 && rest[0] == ' ' && rest[1] == mark && rest[2] == ' ';
  if (!spaced && !rest.starts_with(mark)) return {};
  rest.remove_prefix(spaced ? 3 : 1);
  const std::string_view figures = leading_figures(rest);
  rest.remove_prefix(figures.size());
  // "I can do 40 . 50 is too much" has two numbers.
  if (spaced && rest.starts_with(" is ") && !figures.starts_with('0')) return {};
  return {figures, rest, spaced};
}

double value_of_figures(std::string_view figures) {
  double value = 0;
  for (const char figure : figures) value = 10 * value + (figure - '0');
  return value;
}

Token take_number(std::string_view& rest) {
  std::string whole(leading_figures(rest));
  rest.remove_prefix(whole.size());
  const bool is_code = whole.size() > max_price_digits;
  for (bool grouped = whole.size() <= 3; grouped;) {
    const MoreFigures group = figures_after(rest, ',');
    grouped = group.figures.size() == 3 && (!group.spaced || whole.size() <= 2 || group.figures == "000");
    if (!grouped) break;
    whole += group.figures;
    rest = group.after;
  }
  if (is_code || whole.size() > max_price_digits + 1) return {.word = "<code>"};
  double value = value_of_figures(whole);
  MoreFigures part = figures_after(rest, '.');
  if (part.figures.empty() && rest.starts_with(',')) part = figures_after(rest, ',');
  const bool cents = part.figures == "00" || part.figures == "50" || part.figures == "99" ||
                     (part.figures.size() == 1 && part.after.starts_with('k'));
  if (!part.figures.empty() && part.figures.size() <= 3 && (!part.spaced || cents)) {
    const double scale = std::pow(10, part.figures.size());
    value = (value * scale + value_of_figures(part.figures)) / scale;
    // No price has three decimals: "1.200" groups its thousands.
    if (part.figures.size() == 3 && !part.after.starts_with('k')) value = std::round(value * scale);
    rest = part.after;
  }
  return {.word = std::string(number_word),
          .number = value,
          .glued = !rest.empty() && is_word_letter(rest.front())};
}

Token take_word(std::string_view& rest) {
  std::size_t size = 1;
  const auto continues = [&] {
    return is_word_letter(rest[size]) || is_figure(rest[size]) ||
           (rest[size] == '\'' && size + 1 < rest.size() && is_word_letter(rest[size + 1]));
  };
  while (is_word_letter(rest.front()) && size < rest.size() && continues()) ++size;
  Token token{.word = std::string(rest.substr(0, size))};
  rest.remove_prefix(size);
  return token;
}

/// One to ninety; 0 for another word.
int small_number(std::string_view word) {
  static const std::unordered_map<std::string_view, int> values{
      {"one", 1},      {"two", 2},        {"three", 3},     {"four", 4},      {"five", 5},
      {"six", 6},      {"seven", 7},      {"eight", 8},     {"nine", 9},      {"ten", 10},
      {"eleven", 11},  {"twelve", 12},    {"thirteen", 13}, {"fourteen", 14}, {"fifteen", 15},
      {"sixteen", 16}, {"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20},
      {"thirty", 30},  {"forty", 40},     {"fourty", 40},   {"fifty", 50},    {"sixty", 60},
      {"seventy", 70}, {"eighty", 80},    {"ninety", 90}};
  const auto found = values.find(word);
  return found == values.end() ? 0 : found->second;
}

/// Reads a number of several tokens, such as "two thousand and fifty" or "1.2 k".
class NumberPhrase {
 public:
  NumberPhrase(const std::vector<Token>& tokens, int start) : at(start), tokens_(tokens) {}

  int at;  ///< The first token not yet read.

  double read() {
    double value = 1;
    if (tokens_[at].number) {
      value = *tokens_[at++].number;
    } else if (a_means_one()) {
      ++at;
    } else if (word() != "hundred") {
      value = below_hundred();
      if (value == 0) return 0;
      // "Twelve fifty"
      if (value < 20 && small_number(word()) >= 20) return 100 * value + below_hundred();
    }
    value = with_hundreds(value);
    if (word() != "thousand" && word() != "grand" && word() != "k") return value;
    ++at;
    return std::round(1000 * value) + with_hundreds(remainder());
  }

 private:
  [[nodiscard]] std::string_view word(int ahead = 0) const { return word_at(tokens_, at + ahead); }

  /// As in "a hundred" and "a grand for it", but not "a grand piano".
  [[nodiscard]] bool a_means_one() const {
    static const WordSet ends = word_set(". , ? ! for and if is or");
    if (word() != "a") return false;
    if (word(1) == "grand") return word(2).empty() || ends.contains(word(2));
    return word(1) == "hundred" || word(1) == "thousand";
  }

  int below_hundred() {
    const int value = small_number(word());
    if (value == 0) return 0;
    ++at;
    const int hyphen = word() == "-" ? 1 : 0;
    const int units = small_number(word(hyphen));
    if (value < 20 || units == 0 || units > 9) return value;
    at += hyphen + 1;
    return value + units;
  }

  int remainder() {
    // "A hundred and one condition" adds nothing.
    if (word() == "and" && small_number(word(1)) >= 5) ++at;
    return below_hundred();
  }

  double with_hundreds(double value) {
    if (value == 0 || word() != "hundred") return value;
    ++at;
    return 100 * value + remainder();
  }

  const std::vector<Token>& tokens_;
};

std::vector<Token> with_numbers_joined(std::vector<Token> pieces) {
  std::vector<Token> tokens;
  tokens.reserve(pieces.size());
  for (int i = 0; i < std::ssize(pieces);) {
    NumberPhrase phrase(pieces, i);
    const double value = phrase.read();
    if (phrase.at == i || (phrase.at == i + 1 && (pieces[i].number || pieces[i].word == "one"))) {
      // "One" alone is mostly a pronoun.
      if (pieces[i].word == "one" && word_at(pieces, i + 1).starts_with("dollar")) pieces[i].number = 1;
      tokens.push_back(std::move(pieces[i++]));
      continue;
    }
    tokens.push_back({.word = std::string(number_word), .number = value, .spelled = !pieces[i].number});
    i = phrase.at;
  }
  return tokens;
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  const std::string plain = plain_lower_case(text);
  std::vector<Token> pieces;
  for (std::string_view rest = plain; !rest.empty();) {
    if (static_cast<unsigned char>(rest.front()) <= ' ') {
      rest.remove_prefix(1);
    } else {
      pieces.push_back(is_figure(rest.front()) ? take_number(rest) : take_word(rest));
    }
  }
  return with_numbers_joined(std::move(pieces));
}

WordSet word_set(std::string_view literal) {
  WordSet words;
  while (!literal.empty()) {
    const std::size_t size = std::min(literal.find(' '), literal.size());
    words.insert(literal.substr(0, size));
    literal.remove_prefix(std::min(size + 1, literal.size()));
  }
  return words;
}

bool has_phrase(std::string_view line, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return line.find(phrase) != std::string_view::npos; });
}

std::string_view word_at(const std::vector<Token>& tokens, int index) {
  return index >= 0 && index < std::ssize(tokens) ? std::string_view(tokens[index].word) : std::string_view();
}

}  // namespace ctlab::dialogue
