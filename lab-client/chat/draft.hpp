// The exchange that a participant has just proposed in words, for them to send as an offer or to discard.
#pragma once

#include <cstddef>
#include <optional>

#include "game/exchange_words.hpp"
#include "lab-client/ui/canvas.hpp"

namespace ctlab::client {

struct Round;

/// Lasts one round.
struct WordedDraft {
  std::size_t asides_read = 0;
  std::optional<Proposal> proposal;
  std::size_t after = 0;  ///< So many moves had been made when it was written.
};

/// Reads the seat's new messages, so call it in every frame. Returns the height that `worded_draft_panel`
/// needs, which is zero where there is nothing to show.
[[nodiscard]] float follow_worded_draft(const Canvas& canvas, const Round& round, WordedDraft& draft);

/// In a box of that height, at least 240 wide.
void worded_draft_panel(const Canvas& canvas, Box box, Round& round, WordedDraft& draft);

}  // namespace ctlab::client
