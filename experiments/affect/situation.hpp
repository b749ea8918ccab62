// What a seat can tell of its round, in the words that a tip's conditions use.
#pragma once

#include <map>
#include <string>

#include "formats/wire/screen.hpp"

namespace ctlab {

/// A word for each aspect. One that cannot be told, such as a mood that was not reported, is absent.
using Situation = std::map<std::string, std::string>;

/// Each aspect, and the words that it may have.
[[nodiscard]] const std::map<std::string, std::vector<std::string_view>>& situation_words();

/// Of a negotiation.
[[nodiscard]] Situation situation_of(const wire::RoundPage& page);

/// The seat's undiscounted score in a negotiation. Empty terms stand for no deal.
[[nodiscard]] Score own_score_of(const View& view, const Terms& terms);

}  // namespace ctlab
