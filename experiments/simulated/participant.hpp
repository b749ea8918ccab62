// A simulated participant, for rehearsing a study. It sees only what a person in its seat sees.
#pragma once

#include <string_view>

#include "experiments/simulated/population.hpp"
#include "formats/wire/screen.hpp"
#include "models/agents/agent.hpp"

namespace ctlab {

/// The act of the participant known by `seed` and `label`, whose turn it must be, and who may heed `advice`.
/// It depends on nothing else, so a resend or a restart repeats it.
[[nodiscard]] Act simulated_act(const Populations& populations, Seed seed, std::string_view label,
                                const View& view, const Shared<wire::Advice>& advice = {});

/// What that participant says now: a mood in that phase, a verdict on an open query, a rating of the partner,
/// and perhaps a profile, a signal or a message. It runs out, so that the participant then continues or acts.
[[nodiscard]] std::optional<Remark> simulated_remark(Seed seed, std::string_view label,
                                                     const wire::RoundPage& page);

/// One participant, drawn by `seed`, whose choices draw on each turn's own seed.
[[nodiscard]] std::unique_ptr<Agent> simulated_agent(const Populations& populations, Seed seed);

}  // namespace ctlab
