// What a seat can work out from its view: how much each outcome adds to either side's score.
#pragma once

#include "game/view.hpp"

namespace ctlab {

/// The view's options; in the task view, those that the Path Finder lets a person work out one at a time.
[[nodiscard]] std::vector<Option> options_in(const View& view);

struct Prospects {
  /// With benefits in place of scores, so that the entry for no deal is worth nothing to both.
  std::vector<Option> options;
  int no_deal = 0;
  std::optional<int> offered;  ///< The standing offer.

  /// Throws InputError if the view lacks the scores without a deal, or its own offer.
  explicit Prospects(const View& view);

  /// A pass for the entry that changes nothing.
  [[nodiscard]] Act propose(int option) const;
};

/// Zero where the view does not show chips.
[[nodiscard]] int chips_moved(const Option& option);

[[nodiscard]] bool must_answer(const View& view);
[[nodiscard]] inline Act answer(bool accept) { return {accept ? ActKind::accept : ActKind::reject}; }

}  // namespace ctlab
