#pragma once

#include "experiments/session/records.hpp"

namespace ctlab::testing {

/// Every round's pair, game, moves and scores, a line each, without times.
std::string transcript(const Session& session);

}  // namespace ctlab::testing
