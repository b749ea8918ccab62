// Rounds from a session's log.
#pragma once

#include "analysis/data/rounds.hpp"

namespace ctlab {

/// A round for each of `records.rounds`, in their order, and all of the study's games.
[[nodiscard]] Rounds rounds_of(const StoredSession& stored, const SessionRecords& records,
                               const std::string& source);

}  // namespace ctlab
