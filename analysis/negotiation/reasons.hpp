// How reasons were asked for, given, attacked and conceded.
#pragma once

#include "analysis/negotiation/summary.hpp"

namespace ctlab {

// Measures of one side. Each is none where the side had no occasion.
[[nodiscard]] std::optional<double> reasons_asked_by(const Negotiation& round, Side side);
[[nodiscard]] std::optional<double> share_of_reasons_given(const Negotiation& round, Side side);
[[nodiscard]] std::optional<double> share_of_reasons_true(const Negotiation& round, Side side);
/// Of the other side's reasons.
[[nodiscard]] std::optional<double> share_of_reasons_attacked(const Negotiation& round, Side side);
[[nodiscard]] std::optional<double> share_of_attacks_conceded(const Negotiation& round, Side side);

/// Of the negotiations that were played out. None if none of them had the protocol.
[[nodiscard]] std::optional<ReasonsSummary> summarise_reasons(const Arm& arm);

}  // namespace ctlab
