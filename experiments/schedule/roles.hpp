// Who proposes, when everybody is to propose equally often.
#pragma once

#include "experiments/schedule/matching.hpp"

namespace ctlab {

/// Turns pairs round so that each member proposes in exactly one of their first two rounds, one of their next
/// two, and so on. Roles are then balanced even if a session ends early. Members may sit periods out.
void balance_roles(Meetings& meetings, int members, Seed seed);

}  // namespace ctlab
