// Placeholders in a study's documents, so that instructions state what the session really does.
#pragma once

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

/// By placeholder name, without braces.
using Facts = std::map<std::string, std::string>;

/// For one group's block of periods in `condition`. Without a group, as at the door, they are the study's
/// plan.
[[nodiscard]] Facts facts_of(const Study& study, int condition, const Group* group);

[[nodiscard]] wire::Document filled_in(wire::Document document, const Facts& facts);

}  // namespace ctlab
