// A negotiation's draft and terms, in whichever words the view has: values, a cell or chips.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

/// The offer that the participant has put together. None while it is incomplete, or changes nothing.
[[nodiscard]] std::optional<Terms> draft_of(const Thinking& thinking, const View& view);
/// The place of an issue's value in the draft. An issue with one value needs no choice.
[[nodiscard]] std::optional<int> drafted_value(const Thinking& thinking, const Domain& domain, int issue);
/// Terms that are none of the view's clear the draft.
void set_draft(Thinking& thinking, const View& view, const Terms& terms);

/// Undiscounted. None for terms that are none of the view's.
[[nodiscard]] std::optional<Score> own_score(const View& view, const Terms& terms);
/// None also where the other side's preferences are private.
[[nodiscard]] std::optional<Score> other_score(const View& view, const Terms& terms);
/// The `task` view of Colored Trails leaves it to the participant to work out what an exchange is worth.
[[nodiscard]] bool shows_scores(const View& view);

/// From this seat's side. Values wrap over as many lines as fit the box; chips and cells take one line.
/// Issues are named only if they would also fit for `beside`, the other of a pair.
void draw_terms(const Canvas& canvas, Box box, const View& view, const Terms& terms,
                const Terms& beside = {});

}  // namespace ctlab::client
