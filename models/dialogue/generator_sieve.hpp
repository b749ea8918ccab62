// Which utterances of a corpus could be said of any listing, by whom, and when.
#pragma once

#include <optional>

#include "models/dialogue/generator.hpp"
#include "models/dialogue/generator_words.hpp"

namespace ctlab::dialogue::wording {

/// The utterance as a template without a context, if it is fit to be one. `bidder` is the side that its
/// price points to, if any.
[[nodiscard]] std::optional<Template> template_of(const Heard& utterance, Intent intent,
                                                  std::optional<Side> bidder);

}  // namespace ctlab::dialogue::wording
