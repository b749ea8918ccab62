// A seeded session in which everything goes wrong: crashes, full disks, lost lines, duplicates, timeouts,
// orders.
#pragma once

#include <map>
#include <string>

#include "game/seed.hpp"

namespace ctlab::testing {

/// How often each kind of trouble and of event came about, so that a test can see that they did.
using Tally = std::map<std::string, std::int64_t>;

/// Empty if the session ended, every acknowledged decision is in the log once, every replay equalled the live
/// state, and all were paid for just their rounds. Else what went wrong.
std::string survive_chaos(Seed seed, Tally& tally);

}  // namespace ctlab::testing
