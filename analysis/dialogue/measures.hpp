// What is measured in haggling, after He, Chen, Balakrishnan and Liang (2018), and in any chat.
#pragma once

#include <array>

#include "analysis/results/measures.hpp"

namespace ctlab {

constexpr std::size_t dialogue_measure_count =
    names(MeasureId{}).size() - static_cast<std::size_t>(MeasureId::price_utility_buyer);

/// The last of negotiation_measures().
[[nodiscard]] std::array<Measure, dialogue_measure_count> dialogue_measures();

inline constexpr std::array talk_measures{MeasureId::length, MeasureId::messages, MeasureId::human_likeness};

/// The five by which dialogue agents are judged.
inline constexpr std::array agent_measures{MeasureId::agreement, MeasureId::price_utility_agent,
                                           MeasureId::fairness, MeasureId::length, MeasureId::human_likeness};

/// Whether a round's chat and ratings are analysed.
[[nodiscard]] inline bool talk_counts(const NegotiationPlay& play) { return play.played_out(); }
[[nodiscard]] inline bool talk_counts(const Play& play) {
  return play.participant.proposer || play.participant.responder;
}

/// For a measure with `of_talk`, in an arm of either kind.
[[nodiscard]] Sample talk_sample(const Arm& arm, const Measure& measure);

}  // namespace ctlab
