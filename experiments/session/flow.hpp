// What happens in a session by itself: rounds close, periods open, deadlines pass, the session completes.
#pragma once

#include "experiments/session/transaction.hpp"

namespace ctlab {

[[nodiscard]] bool has_periods_left(const Session& session, int group);

/// Draws the schedule for those in the lobby. Throws InputError, before any event, if it cannot.
void start_session(Transaction& transaction);

/// Plays a move that `Bargain::checked` returned.
void make_move(Transaction& transaction, RoundId round, const Move& move,
               std::optional<Millis> response_ms = std::nullopt, std::optional<Stamp> stamp = std::nullopt);

/// Records the end of a round whose last move was made, or which `by` abandoned.
void close_round(Transaction& transaction, RoundId round, Fate fate, std::optional<Side> by = std::nullopt,
                 wire::Closing closing = wire::Closing::none);

/// Records that an agent failed, where that costs it no round.
void note_failure(Transaction& transaction, PersonId person, const std::string& reason);

/// Ends the round in which it is the agent's turn. To its partner, that looks like a dropout.
void forfeit(Transaction& transaction, PersonId person, const std::string& reason,
             std::optional<Stamp> stamp = std::nullopt);

/// Opens the group's next periods for as long as nobody is waited for.
void settle(Transaction& transaction, int group);

/// Ends what the person is doing: a decision as a timeout, any other screen as if they had continued.
void push_on(Transaction& transaction, PersonId person, event::Advanced::Cause cause);

/// Ends a visit early, and gives the partner what the study's rule for dropouts says.
void leave(Transaction& transaction, PersonId person, wire::EndPage::Reason reason,
           std::optional<Stamp> stamp = std::nullopt);

/// Records what the person is to be paid, if that has changed.
void settle_payment(Transaction& transaction, PersonId person);

void expire_deadlines(Transaction& transaction);

}  // namespace ctlab
