// What the lists of measures of negotiations are written with.
#pragma once

#include <optional>
#include <type_traits>

#include "analysis/results/measures.hpp"

namespace ctlab {

/// None where a negotiation lacks the measure.
using Reading = std::optional<double>;

inline constexpr MeasureUnit in_percent{};
inline constexpr MeasureUnit in_utility{"", 3};
inline constexpr MeasureUnit in_score_points{"points"};
inline constexpr MeasureUnit in_counts{""};
inline constexpr MeasureUnit in_scale_points{"", 2};
inline constexpr MeasureUnit in_seconds{"seconds"};

/// Among the side's acts to which `judge` gives a verdict.
Reading share_of_acts(const Negotiation& round, Side side, const auto& judge) {
  int judged = 0;
  int count = 0;
  for (const NegotiationAct& act : round.acts) {
    const std::optional<bool> verdict = act.by == side ? judge(act) : std::nullopt;
    judged += verdict ? 1 : 0;
    count += verdict.value_or(false) ? 1 : 0;
  }
  return judged == 0 ? Reading() : static_cast<double>(count) / judged;
}

/// The measure is of the pair or of each participant, according to what `read` takes.
template <class Read>
Measure measure_line(MeasureId id, const MeasureTopic& topic, std::string_view label,
                     std::string_view in_words, MeasureUnit unit, Read read) {
  Measure measure{.id = id,
                  .name = names(id).at(static_cast<std::size_t>(id)),
                  .label = label,
                  .in_words = in_words,
                  .is_share = is_share(id),
                  .unit = unit,
                  .topic = &topic,
                  .with_unfinished = id == MeasureId::timeout,
                  .in_haggling = suits_haggling(id)};
  if constexpr (std::is_invocable_v<Read, const NegotiationPlay&>) {
    measure.of_pair = read;
  } else {
    measure.of_side = read;
  }
  return measure;
}

}  // namespace ctlab
