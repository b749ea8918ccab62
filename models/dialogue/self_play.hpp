// Two dialogue agents haggle in words, under the rules of a session.
#pragma once

#include <vector>

#include "models/dialogue/dialogue_agent.hpp"
#include "models/dialogue/generator.hpp"

namespace ctlab::dialogue {

struct Transcript {
  std::vector<SpokenLine> lines;  ///< With the acts that the speakers meant.
  Side offered_by = buyer_side;
  double offer = 0;  ///< The final one.
  bool accepted = false;

  [[nodiscard]] std::optional<double> deal() const { return accepted ? std::optional(offer) : std::nullopt; }
};

/// A round of 30 turns. Each side hears only the other's words.
[[nodiscard]] Transcript play_dialogue(const BySide<DialogueAgentSettings>& agents, const Listing& listing,
                                       Seed seed);

}  // namespace ctlab::dialogue
