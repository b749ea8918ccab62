// What each seat is sent. What a condition hides is left out here, or in its Lens, and never crosses the
// wire.
#pragma once

#include "experiments/session/session.hpp"
#include "formats/wire/messages.hpp"

namespace ctlab {

[[nodiscard]] wire::Screen screen_of(const Session& session, PersonId person, Millis now);

/// The condition whose wording the person is to see; none before they have one.
[[nodiscard]] std::optional<int> wording_condition(const Session& session, PersonId person);
[[nodiscard]] wire::Wording wording_of(const Study& study, std::optional<int> condition);

/// The bytes of an image or font, if it is one that the wording of `condition` may use.
[[nodiscard]] const std::string* asset_for(const Study& study, std::optional<int> condition,
                                           const std::string& asset);

/// The person must be in a round.
[[nodiscard]] wire::RoundPage round_page(const Session& session, PersonId person, Millis now);

}  // namespace ctlab
