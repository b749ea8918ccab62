// Which numbers of an utterance are prices, and which of those it puts forward.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "models/dialogue/tokens.hpp"

namespace ctlab::dialogue {

struct Utterance {
  std::vector<Token> tokens;  ///< The price is "<price>", and other sums of money are "<sum>".
  std::optional<double> price;
};

/// Of several sums, the price is the one that is offered, not refused or recalled; then one that is not among
/// the dialogue's latest `earlier` prices; then the last.
[[nodiscard]] Utterance read_utterance(std::string_view text, const std::vector<double>& earlier = {});

}  // namespace ctlab::dialogue
