// The panels of a negotiation. `negotiation_page` arranges the others.
#pragma once

#include "lab-client/negotiation/draft.hpp"
#include "lab-client/panels/panels.hpp"

namespace ctlab::client {

void negotiation_page(const Canvas& canvas, Box box, Round& round);

/// What a protocol tells a seat to do now.
struct Prompt {
  std::string stage;    ///< In the layout, after "turn.".
  std::string heading;  ///< A text's key, like the next.
  std::string hint;
};
/// Of alternating offers, with reasons or without.
[[nodiscard]] Prompt bidding_prompt(const Round& round);

/// The prompt until the round is over, how near the deadline is, and what delay has cost.
void course_panel(const Canvas& canvas, Box box, const Round& round, Prompt prompt);
/// Towards the deadline, from 0 to 1. Unlike the view's, it runs with the clock.
[[nodiscard]] double progress_now(const Round& round);

/// No deal, the standing offer and the draft, side by side, each above the button that chooses it. A
/// delegate's owner has no draft and no buttons.
void choices_row(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] float choices_height(const View& view);

/// Both sides' moves and signals, the latest first.
void offers_panel(const Canvas& canvas, Box box, Round& round);

/// How it ended, the deal and the scores.
void outcome_panel(const Canvas& canvas, Box box, Round& round);
[[nodiscard]] float outcome_height(const Round& round);

// A delegate's owner.
/// Whether its question awaits an answer.
[[nodiscard]] bool is_asked(const Round& round);
/// The questions so far, the latest first.
void answers_panel(const Canvas& canvas, Box box, const View& view);
/// The key of a text that says what this side has done, for whoever bids.
[[nodiscard]] std::string bidder_key(const Round& round, const std::string& key);

// Domains.
void issues_panel(const Canvas& canvas, Box box, Round& round);
/// Over `box`: all the values of `Browsing::listing`.
void values_dialog(const Canvas& canvas, Box box, Round& round);
/// The story and this side's private note. No height if there is neither.
void story_panel(const Canvas& canvas, Box box, const Brief& brief);
[[nodiscard]] float story_height(const Canvas& canvas, const Brief& brief, float width);

/// Whether the standing offer is this seat's.
[[nodiscard]] bool offered_last(const View& view);

}  // namespace ctlab::client
