// Work that a session asks for and never does itself. `serve` runs it on a worker, `simulate` in line.
#pragma once

#include <functional>

#include "experiments/session/decide.hpp"

namespace ctlab {

/// It holds copies of all that it needs, so any thread may run it.
using Job = std::function<Input()>;

/// The next act of one of `Session::pending_turns`.
[[nodiscard]] Job turn_job(const Session& session, PersonId person);

}  // namespace ctlab
