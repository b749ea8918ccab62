// Placeholders in a study's documents, so that instructions state what the session really does.
#pragma once

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

/// Whom a document is filled in for. A value is worked out only where it is used, since some read the whole
/// schedule. The study and the group must outlive it.
struct Facts {
  const Study* study = nullptr;
  int condition = 0;
  const Group* group = nullptr;
  bool debriefing = false;  ///< What a deception hid may now be said.
};

/// For one group's block of periods in `condition`. Without a group, as at the door, they are the study's
/// plan.
[[nodiscard]] Facts facts_of(const Study& study, int condition, const Group* group);

/// "{{" stands for "{", and "}}" for "}". A paragraph or list item that comes out empty is left out.
[[nodiscard]] wire::Document filled_in(wire::Document document, const Facts& facts);

/// Every placeholder that has a value, without braces.
[[nodiscard]] std::vector<std::string_view> fact_names();

/// What stands in braces in `text`, known or not.
[[nodiscard]] std::vector<std::string> facts_named_in(std::string_view text);

/// Why one of the fact_names() cannot be stated in this condition, with the cure; nothing if it can.
[[nodiscard]] std::optional<std::string> fact_obstacle(const Study& study, const Condition& condition,
                                                       const std::string& name);

}  // namespace ctlab
