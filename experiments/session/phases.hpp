// The phases that a condition adds before and after the bidding.
#pragma once

#include "experiments/session/transaction.hpp"

namespace ctlab {

[[nodiscard]] wire::Phase first_phase(const Condition& condition, const Visit& visit, Side side);

/// Answers for those who are shown no phase, and opens each phase that is due.
void advance_phases(Transaction& transaction, RoundId round);

/// The side must have a phase to answer.
void answer_phase(Transaction& transaction, const event::PhaseAnswered& answer,
                  std::optional<Stamp> stamp = std::nullopt);

/// Closes a round whose last move was made, unless an adviser's search for a better deal comes first.
void end_bidding(Transaction& transaction, RoundId round);

/// Under a time limit, has advice renewed after each tenth of it in which its seat has not moved.
void age_advice(Transaction& transaction);

/// The round must await its search.
void end_search(Transaction& transaction, RoundId round, std::optional<Outcome> better);

/// Closes a round that is past its bidding, on the deal that was agreed there.
void keep_deal(Transaction& transaction, RoundId round);

}  // namespace ctlab
