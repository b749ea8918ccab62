// What happens in a session by itself: rounds close, periods open, deadlines pass, the session completes.
#pragma once

#include "experiments/session/transaction.hpp"

namespace ctlab {

/// Draws the schedule for those in the lobby. Throws InputError, before any event, if it cannot.
void start_session(Transaction& transaction);

/// Records the end of a round whose last move was made, or which `by` abandoned.
void close_round(Transaction& transaction, RoundId round, Fate fate, std::optional<Side> by = std::nullopt);

/// Opens the group's next periods for as long as nobody is waited for.
void settle(Transaction& transaction, int group);

void expire_deadlines(Transaction& transaction);

}  // namespace ctlab
