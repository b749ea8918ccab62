// The alert for agents that forfeit rounds.
#pragma once

#include "lab-client/console/panels.hpp"

namespace ctlab::client::console {

/// Such as `Agent "x" forfeited 3 rounds`; empty if none has.
[[nodiscard]] std::string forfeits_in_words(const wire::Overview& overview);

/// A click opens the log, which has the reasons.
void forfeits_panel(const Canvas& canvas, Box box, const std::string& words, Controls& controls);

}  // namespace ctlab::client::console
