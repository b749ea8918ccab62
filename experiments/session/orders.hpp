// What the experimenter may do.
#pragma once

#include "experiments/session/transaction.hpp"

namespace ctlab {

/// Carries out the order and logs it; does nothing for a resend. Throws InputError, before any event, to
/// refuse.
void obey_order(Transaction& transaction, const wire::Order& order);

/// Who is at the seat with this label, or else who has this participant id.
[[nodiscard]] std::optional<PersonId> find_person(const Session& session, const std::string& name);

}  // namespace ctlab
