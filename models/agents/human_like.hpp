// An agent that is one person drawn from a trained model.
#pragma once

#include "models/agents/agent.hpp"
#include "models/agents/prospects.hpp"
#include "models/agents/trained_model.hpp"

namespace ctlab {

/// The options of the seat that is to offer, numbered as the prospects.
[[nodiscard]] Menu proposer_menu(const Prospects& prospects);

/// From each person's posterior over types in either role. Empty unless both sides have types and somebody
/// played both.
[[nodiscard]] TypePairs count_type_pairs(const TrainedModel& model, const Decisions& data);

/// The chance of each pair of types. Its margins are the shares, even after these were edited, and
/// `model.type_pairs` says which types go together. Both sides need a model.
[[nodiscard]] TypePairs type_pair_chances(const TrainedModel& model);

/// `seed` draws its type in either role; each turn's seed draws the offer or the answer. Both sides need a
/// model.
[[nodiscard]] std::unique_ptr<Agent> human_like_agent(const TrainedModel& model, Seed seed);

}  // namespace ctlab
