// The chat of a view as the acts that a haggler goes by.
#pragma once

#include <vector>

#include "game/view.hpp"
#include "models/dialogue/generator.hpp"
#include "models/dialogue/standing.hpp"

namespace ctlab::dialogue {

struct HeardTalk {
  std::vector<SpokenLine> lines;  ///< Their prices are bids that can be offered; other sums are left out.
  Standing standing;
};

/// The view needs its listing. Only the other side's last two unanswered lines go to `parser`, which may be
/// slow or null; the rules hear the rest.
[[nodiscard]] HeardTalk hear_talk(const View& view, const Parser* parser);

}  // namespace ctlab::dialogue
