// A partner to practise with: it shows emotions, and reacts to those that it is shown.
#pragma once

#include "models/agents/agent.hpp"
#include "models/agents/outlook.hpp"

namespace ctlab {

/// What the other side's latest offer makes a side feel, beside its earlier ones. `outlook` was updated with
/// `view`.
[[nodiscard]] Feeling appraise_offers(const Outlook& outlook, const View& view);

/// It concedes with time, and signals how it appraises each offer. Friendly signals make it concede more, and
/// anger less; but where no deal would leave it badly off, it yields to a first show of anger. It plays only
/// negotiations.
[[nodiscard]] std::unique_ptr<Agent> emotive_agent();

}  // namespace ctlab
