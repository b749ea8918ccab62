// A study's design in figures and words, when everybody comes as planned.
#pragma once

#include "experiments/study/study.hpp"

namespace ctlab {

struct ConditionSize {
  int groups = 0;
  int rounds = 0;  ///< Paid.
};

struct DesignReview {
  std::vector<ConditionSize> conditions;
  /// For each paid game, the most rounds on it among pairs that divide the games: a group's, or a
  /// condition's.
  std::vector<int> rounds_by_game;
  int least_present = 0;
  int most_playing = 0;
  std::vector<std::string> warnings;
};

[[nodiscard]] DesignReview review_design(const Study& study);

[[nodiscard]] std::string periods_in_words(const Study& study);
[[nodiscard]] std::string matching_in_words(const Study& study);
[[nodiscard]] std::string assignment_in_words(const Study& study);
[[nodiscard]] std::string attendance_in_words(const Study& study);

}  // namespace ctlab
