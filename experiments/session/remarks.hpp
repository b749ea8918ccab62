// Who may make which aside, and when.
#pragma once

#include "experiments/session/transaction.hpp"

namespace ctlab {

/// Records a seat's remark, and what follows from it. Throws InputError, before any event, if it may not be
/// made.
void hear_remark(Transaction& transaction, const event::Said& said, Stamp stamp);

/// Renews the tips of those with support, in every round that the transaction has changed.
void renew_tips(Transaction& transaction);

}  // namespace ctlab
