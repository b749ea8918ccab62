// What the methods paragraph says of negotiations.
#pragma once

#include "analysis/results/results.hpp"

namespace ctlab {

/// Sentences on the deadlines, each after a space.
[[nodiscard]] std::string protocols_in_words(const StudyDesign& study);

/// Follows "The condition showed".
[[nodiscard]] std::string negotiation_screen_in_words(const ConditionDesign& condition, bool domains);

/// Sentences on the protocol, the adviser, the scenarios and the measures.
[[nodiscard]] std::string negotiations_method(const Results& results);

}  // namespace ctlab
