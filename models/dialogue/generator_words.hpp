// Small work on text that the parts of the generator share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/listing.hpp"

namespace ctlab::dialogue::wording {

/// A text as the price reader hears it, in which to look for phrases.
class Heard {
 public:
  explicit Heard(std::string_view text);

  std::vector<std::string> words;  ///< Tokens, less currency signs.
  std::optional<double> price;
  int sums = 0;  ///< The price, and other sums of money.

  /// `phrases` are whole tokens in lower case, as "too low|steep". "^" is the start of the text.
  [[nodiscard]] bool has(std::string_view phrases) const;
  [[nodiscard]] bool greets() const;
  /// Equal for lines that differ only in their price, case and spacing.
  [[nodiscard]] const std::string& skeleton() const { return line_; }

 private:
  std::string line_;
};

[[nodiscard]] bool opens_a_question(std::string_view word);

/// The parts of `text` that are not empty.
[[nodiscard]] std::vector<std::string_view> parts_of(std::string_view text, char separator);
/// A line break also ends a sentence. Bullets and control characters are dropped.
[[nodiscard]] std::vector<std::string> sentences_of(std::string_view text);
[[nodiscard]] std::string as_sentence_start(std::string text);

/// A home to rent is not bought, shipped or worn out.
[[nodiscard]] bool is_rental(const Listing& listing);
/// What to call the thing after "the": the head of its title, or else "item" or "place".
[[nodiscard]] std::string name_of_thing(const Listing& listing);

}  // namespace ctlab::dialogue::wording
