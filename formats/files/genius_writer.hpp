// Writes domains and profiles in the XML of Genius. Every issue is written as a discrete one, since Genius
// cannot hold any shape of preference over numbers; so Genius needs the written domain beside a profile.
#pragma once

#include "formats/files/genius.hpp"

namespace ctlab {

/// For a domain that did not come from Genius: its issues get the indices from 1.
[[nodiscard]] GeniusDomain as_genius_domain(const Domain& domain);

[[nodiscard]] std::string format_genius_domain(const GeniusDomain& genius);

/// `parse_genius_profile` reads the same utilities from it, with `genius` or with the written domain.
[[nodiscard]] std::string format_genius_profile(const GeniusDomain& genius, const Profile& profile);

}  // namespace ctlab
