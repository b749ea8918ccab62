#include "models/dialogue/prices.hpp"

#include <algorithm>
#include <cmath>

namespace ctlab::dialogue {

namespace {

bool is_currency(std::string_view word) {
  static const WordSet words = word_set("$ dollar dollars buck bucks usd euro euros eur gbp quid");
  return words.contains(word);
}

/// Written before a sum, as in "CHF 120".
bool is_currency_code(std::string_view word) {
  static const WordSet words =
      word_set("$ usd eur gbp chf jpy cny inr cad aud sek nok dkk pln czk kr rs z\u0142");
  return words.contains(word);
}

bool asks_for_a_sum(std::string_view word) {
  static const WordSet words =
      word_set("do take accept offer offering pay paying asking afford spend say go give price budget");
  return words.contains(word);
}

bool may_precede_a_sum(std::string_view word) {
  static const WordSet words = word_set(
      ". , ? ! - : ( about for to at is be of it you me than as around like with and or but so only just "
      "maybe "
      "ok okay yes no well then think least worth below under above over said get need want paid on was "
      "fine sure deal how try possibly perhaps that's it's its");
  return word.empty() || words.contains(word) || asks_for_a_sum(word);
}

bool may_follow_a_sum(std::string_view word) {
  static const WordSet words = word_set(
      ". , ? ! - / ) ; and or but if for is it i i'll i'm you a an per with to in then so would will works "
      "work "
      "sounds sound seems cash even firm flat total today now right ok okay though since because as that "
      "that's plus each final tops max obo off please deal instead");
  return word.empty() || words.contains(word);
}

/// Whether a unit follows, at once or after the end of a range such as "3 or 4".
bool measures_something(const std::vector<Token>& tokens, int at) {
  static const WordSet units = word_set(
      "% \" ' percent year years yr yrs month months week weeks day days hour hours minute minutes min mins "
      "mile miles mi km mpg inch inches foot feet ft sq sqft square cm lbs pounds kg gb tb mp watt watts am "
      "pm "
      "o'clock times bed beds bedroom bedrooms br bath baths bathroom bathrooms speed speeds people "
      "blocks chairs pieces x tv");
  static const WordSet links = word_set("- or to by / :");
  if (links.contains(word_at(tokens, at + 1)) && word_at(tokens, at + 2) == "<number>") at += 2;
  return units.contains(word_at(tokens, word_at(tokens, at + 1) == "-" ? at + 2 : at + 1));
}

/// As in 1/2, 11:00 and 555-0100-22.
bool is_part_of_a_code(const std::vector<Token>& tokens, int at) {
  const auto joined = [&](int step, std::string_view mark, int from = 0) {
    return word_at(tokens, at + from + step) == mark && word_at(tokens, at + from + 2 * step) == "<number>";
  };
  return std::ranges::any_of(std::initializer_list<int>{-1, 1}, [&](int step) {
    return joined(step, "/") || joined(step, ":") ||
           (joined(step, "-") && (joined(-step, "-") || joined(step, "-", 2 * step)));
  });
}

bool is_sum(const std::vector<Token>& tokens, int at) {
  static const WordSet describing =
      word_set("a an the my has in since from iphone galaxy note model size version series");
  const double value = *tokens[at].number;
  const std::string_view before = word_at(tokens, at - 1);
  const std::string_view after = word_at(tokens, at + 1);
  const bool next_sums_sign = after == "$" && word_at(tokens, at + 2) == "<number>";
  if (is_currency_code(before) || (is_currency(after) && !next_sums_sign)) return true;
  if (value == 0 || tokens[at].glued || describing.contains(before)) return false;
  if (measures_something(tokens, at) || is_part_of_a_code(tokens, at)) return false;
  const bool leads = may_precede_a_sum(before);
  const bool follows = may_follow_a_sum(after);
  if (asks_for_a_sum(before)) return follows || value >= 10;
  if (value > 1950 && value < 2040 && std::fmod(value, 25) != 0) return false;
  if (tokens[at].spelled && value < 5) return false;
  const bool round = value >= 20 && std::fmod(value, 5) == 0;
  return round ? leads || follows : leads && follows;
}

/// Higher for a sum that the speaker stands behind.
int standing_of_sum(const std::vector<Token>& tokens, int at) {
  static const WordSet distancing = word_set(
      "not can't cant cannot won't wont couldn't don't paid bought listed list listing retail retails cost "
      "costs "
      "worth new originally than instead extra");
  static const WordSet dismissing = word_set("too off less more extra new low high steep");
  static const WordSet breaks = word_set(". , ? ! ; but so");
  int standing = 0;
  for (int i = at - 1; i >= at - 5 && !breaks.contains(word_at(tokens, i)); --i) {
    if (distancing.contains(word_at(tokens, i))) standing = -4;
  }
  for (int i = at + 1; i <= at + 4 && !breaks.contains(word_at(tokens, i)); ++i) {
    if (dismissing.contains(word_at(tokens, i))) standing = -4;
  }
  const std::string_view before = word_at(tokens, word_at(tokens, at - 1) == "$" ? at - 2 : at - 1);
  return standing + (asks_for_a_sum(before) || before == "about" ? 1 : 0);
}

}  // namespace

Utterance read_utterance(std::string_view text, const std::vector<double>& earlier) {
  constexpr std::ptrdiff_t remembered = 20;
  const auto recent = earlier.end() - std::min(remembered, std::ssize(earlier));
  Utterance utterance{.tokens = tokenize(text)};
  std::vector<Token>& tokens = utterance.tokens;
  std::vector<int> sums;
  double largest = 0;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    if (!tokens[i].number || !is_sum(tokens, i)) continue;
    sums.push_back(i);
    largest = std::max(largest, *tokens[i].number);
  }
  if (sums.empty()) return utterance;
  const auto rank = [&](int at) {
    const double value = *tokens[at].number;
    const bool is_new = std::find(recent, earlier.end(), value) == earlier.end();
    // A sum far below another is a fee or a discount.
    return std::pair(standing_of_sum(tokens, at) + (is_new ? 2 : 0) - (4 * value < largest ? 3 : 0), at);
  };
  const int chosen = std::ranges::max(sums, {}, rank);
  for (const int at : sums) tokens[at].word = at == chosen ? "<price>" : "<sum>";
  utterance.price = tokens[chosen].number;
  return utterance;
}

}  // namespace ctlab::dialogue
