// An agent that bargains for an owner whose preferences it must ask about (Leahu, Kaisers and Baarslag 2019).
#pragma once

#include "game/view.hpp"
#include "models/delegate/settings.hpp"

namespace ctlab {

/// The owner's view without anything that tells what the owner's outcomes are worth.
[[nodiscard]] View blinded(View view);

/// A question to the owner, or a legal act. `blind` is a blinded task view in the owner's turn; its asides
/// hold what the owner has told so far. After an unanswered query it asks no more.
[[nodiscard]] std::variant<Query, Act> delegate_step(const View& blind, const DelegateSettings& settings);

}  // namespace ctlab
