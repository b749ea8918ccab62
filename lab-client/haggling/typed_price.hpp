// A sum as people type it into a field.
#pragma once

#include <optional>
#include <string>

namespace ctlab::client {

/// Reads `1200`, `$1,200`, `1.200`, `1 200`, `1.2k`, `12,50` and `1.200,50 €`. No price has three decimals,
/// so a mark before three digits groups thousands. None for anything else, such as two sums or a negative
/// one.
[[nodiscard]] std::optional<double> read_typed_price(std::string text, const std::string& currency);

}  // namespace ctlab::client
