// The measures of what a condition adds to the bidding: advice, delegates, profiles, affect and reasons.
#pragma once

#include <array>

#include "analysis/results/measures.hpp"

namespace ctlab {

constexpr std::size_t aid_measure_count = static_cast<std::size_t>(MeasureId::price_utility_buyer) -
                                          static_cast<std::size_t>(MeasureId::advice_followed);

/// The middle of negotiation_measures().
[[nodiscard]] std::array<Measure, aid_measure_count> aid_measures();

}  // namespace ctlab
