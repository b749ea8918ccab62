// What a participant may ask for.
#pragma once

#include "experiments/session/transaction.hpp"
#include "formats/wire/messages.hpp"

namespace ctlab {

/// Does nothing for a resend. Throws InputError, before any event, to refuse; the seat reads the reason.
void obey_seat(Transaction& transaction, PersonId person, const wire::Command& command);

}  // namespace ctlab
