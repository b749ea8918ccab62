// What a listing tells of the thing, and which of that answers a question.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "models/dialogue/generator.hpp"
#include "models/dialogue/generator_words.hpp"

namespace ctlab::dialogue::wording {

/// A bit for each of age, condition, size and so on.
using Topics = std::uint32_t;

[[nodiscard]] Topics topics_asked(const Heard& question);
/// What the buyer has asked, or could read in the description or the seller's lines.
[[nodiscard]] Topics topics_covered(const Listing& listing, std::span<const SpokenLine> so_far);

/// Sentences for the seller to say, which hold no sum and no greeting. Each is empty if none fits.
struct Facts {
  std::string answer;   ///< To the question, from the description, note or title.
  bool retold = false;  ///< The answer has been given before.
  std::string untold;   ///< To volunteer. The note is never volunteered.
};

[[nodiscard]] Facts facts_to_tell(const Listing& listing, const Heard& question,
                                  std::span<const SpokenLine> so_far, int max_length);

}  // namespace ctlab::dialogue::wording
