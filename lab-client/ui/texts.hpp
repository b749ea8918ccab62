// The text table as this seat has it: the study's wording over the defaults.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "formats/wire/screen.hpp"

namespace ctlab::client {

/// Values for the `{name}`s of a text.
using Fillings = std::initializer_list<std::pair<std::string_view, std::string>>;

struct Texts {
  std::map<std::string, std::string> wording;
  std::string font;  ///< The study's, as an asset's name; empty if it has none.

  /// Throws std::out_of_range for a key that the default table lacks. Unknown `{name}`s stay as they are.
  [[nodiscard]] std::string say(const std::string& key, Fillings fillings = {}) const;
};

/// With up to two decimals, and a real minus sign.
[[nodiscard]] std::string format_score(Score score);

/// Minutes and seconds, rounded up: "1:05".
[[nodiscard]] std::string format_clock(Millis time);

}  // namespace ctlab::client
