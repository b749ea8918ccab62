// What an experimenter should know of a study's documents, questions and fonts.
#pragma once

#include "experiments/study/review.hpp"

namespace ctlab {

/// Adds the parts of the visit that differ between conditions.
void add_content_differences(const Study& study, std::vector<Difference>& found);

/// Adds warnings.
void review_content(const Study& study, Review& review);

/// The first English word of `text` that would give the game away.
[[nodiscard]] std::optional<std::string> word_of_the_game(std::string_view text);

}  // namespace ctlab
