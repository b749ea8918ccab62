// What the agent can say without a corpus.
#pragma once

#include <vector>

#include "models/dialogue/generator.hpp"

namespace ctlab::dialogue {

/// Some hold [answer] or [fact], which stand for a sentence of the listing.
[[nodiscard]] const std::vector<Template>& built_in_templates();

}  // namespace ctlab::dialogue
