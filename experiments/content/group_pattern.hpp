// What a group's schedule really does, in the terms in which instructions describe it.
#pragma once

#include "experiments/schedule/schedule.hpp"

namespace ctlab {

enum class Meeting { strangers, repeats, partner, partner_in_part };
constexpr auto names(Meeting /*unused*/) {
  return words("strangers", "repeats", "partner", "partner-in-part");
}

enum class RolePattern { fixed, balanced, nearly_balanced, varied };
constexpr auto names(RolePattern /*unused*/) {
  return words("fixed", "balanced", "nearly-balanced", "varied");
}

/// Over the paid periods of the whole session, and with `practice` over the others too. Partners who stay
/// together only for the periods of `condition` are `partner_in_part`.
[[nodiscard]] Meeting meeting_in(const Group& group, int condition, bool practice);

/// What holds for every member, over the paid periods.
[[nodiscard]] RolePattern roles_in(const Group& group);

/// Whether somebody sits out a paid period.
[[nodiscard]] bool has_byes(const Group& group);

}  // namespace ctlab
