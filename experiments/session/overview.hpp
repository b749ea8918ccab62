// What the console shows of a session.
#pragma once

#include "experiments/session/session.hpp"

namespace ctlab {

/// All but `code` and `fault`, which the server knows.
[[nodiscard]] wire::Overview overview_of(const Session& session, Millis now);

[[nodiscard]] wire::Mirror mirror_of(const Session& session, PersonId person, Millis now);

}  // namespace ctlab
