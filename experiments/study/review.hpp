// What an experimenter should know of a valid study before running it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "experiments/study/design_review.hpp"

namespace ctlab {

/// A setting that is confounded with the view, since conditions differ in it.
struct Difference {
  static constexpr std::string_view not_shown = "not shown";  ///< The value of a text that a view never gets.

  std::string setting;              ///< Its key in the study file.
  std::vector<std::string> values;  ///< By condition, in words.
  bool operator==(const Difference&) const = default;
};

/// The paid games or domains that the schedule uses, each counted once. Domains have no dependency or
/// equilibrium.
struct GamesPlayed {
  int count = 0;
  std::array<int, 4> dependencies{};  ///< By Dependency.
  BySide<double> equilibrium_mean;    ///< Of the benefits.
  int most_exchanges = 0;             ///< Or outcomes of a domain.
  int most_rounds = 0;                ///< On any one game; see DesignReview::rounds_by_game.
};

struct Review {
  DesignReview design;
  GamesPlayed games;
  std::vector<Difference> differences;
  std::vector<std::string> warnings;
};

[[nodiscard]] std::vector<Difference> differences_in(const Study& study);

[[nodiscard]] Review review_study(const Study& study);

}  // namespace ctlab
