// An utterance as words, marks and numbers.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace ctlab::dialogue {

struct Token {
  std::string word;              ///< In lower case. "$" for any currency sign, and "<number>" for a number.
  std::optional<double> number;  ///< "1,200", "1.2k" and "twelve hundred" are one token each.
  bool spelled = false;          ///< The number is in words.
  bool glued = false;            ///< Letters follow the number at once, as in "64gb".
};

[[nodiscard]] std::vector<Token> tokenize(std::string_view text);

using WordSet = std::unordered_set<std::string_view>;

/// The words of a string literal, which spaces separate.
[[nodiscard]] WordSet word_set(std::string_view literal);

/// Whether any of `phrases` occurs in `line`. Spaces around one keep it to whole words.
[[nodiscard]] bool has_phrase(std::string_view line, std::initializer_list<std::string_view> phrases);

/// Empty beyond either end.
[[nodiscard]] std::string_view word_at(const std::vector<Token>& tokens, int index);

}  // namespace ctlab::dialogue
