// One thing that can be chosen, with its terms and what it is worth.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

constexpr float choice_button_height = 40;

/// No deal, or an offer.
struct Tally {
  std::string name;
  std::string title;
  std::optional<Terms> terms;
  std::optional<Score> own;
  std::optional<Score> other;
  std::string remark;  ///< In place of terms.
};

/// With the scores of its terms, as far as the view shows any.
[[nodiscard]] Tally tally_of(const View& view, Tally tally);
void draw_tally(const Canvas& canvas, Box box, const Round& round, const Tally& tally, Ink ground);
[[nodiscard]] std::string what_the_draft_lacks(const Canvas& canvas, const Round& round);

}  // namespace ctlab::client
