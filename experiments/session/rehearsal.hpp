// A whole session played by simulated participants, without sockets or waiting.
#pragma once

#include <filesystem>
#include <functional>

#include "experiments/session/decide.hpp"

namespace ctlab {

/// "bot-001" for 1.
[[nodiscard]] std::string bot_label(int number);

/// What the simulated participant known by `seed` and `label` does on a screen; none if it has to wait.
[[nodiscard]] std::optional<wire::Action> simulated_action(const Populations& populations, Seed seed,
                                                           const std::string& label,
                                                           const wire::Screen& screen);

/// Plays a new session to its end, through the same `decide` and screens as a real one. Outside
/// programs run in `folder`; without one, simulated participants play in their seats.
void rehearse(Session& session, const std::function<void(std::vector<Entry>)>& record,
              const std::optional<std::filesystem::path>& folder = std::nullopt);

}  // namespace ctlab
