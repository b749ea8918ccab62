// From what a participant sets in a round to the traces that log it, and back.
#pragma once

#include "lab-client/panels/round.hpp"

namespace ctlab::client {

/// The draft, the Path Finder's question and the sort, as they stand. A trace is due when one changes.
[[nodiscard]] std::vector<wire::Trace> traces_of(const Thinking& thinking, const View& view);

/// What a seat has set, from the latest of its traces of each kind.
[[nodiscard]] Thinking retrace(const std::vector<wire::Trace>& traces, const View& view);

/// The side and the chips that the Path Finder is asked about. The view must have a game.
[[nodiscard]] Side side_asked(const Thinking& thinking, const View& view);
[[nodiscard]] Chips chips_asked(const Thinking& thinking, const View& view);
/// What its "after the exchange" means: the draft or, while there is none, the standing offer. It may be
/// null.
[[nodiscard]] const Exchange* exchange_asked(const Thinking& thinking, const View& view);

}  // namespace ctlab::client
