// The parts of a model that let an agent talk: four managers and the generator.
#pragma once

#include <span>

#include "models/dialogue/dialogue_agent.hpp"
#include "models/dialogue/generator.hpp"
#include "models/dialogue/manager.hpp"

namespace ctlab::dialogue {

struct Talker {
  std::array<Manager, names(ManagerKind{}).size()> managers;  ///< In the order of `ManagerKind`.
  Generator generator;

  [[nodiscard]] const Manager& manager(ManagerKind kind) const { return managers.at(static_cast<int>(kind)); }
};

/// All parts, from labelled dialogues. Simulated ones were worded by the built-in templates, so those stay.
/// Throws InputError as `train_linear_parser` does, and if no dialogue has a bid.
[[nodiscard]] DialogueModel train_dialogue_model(std::span<const Dialogue> dialogues, Seed seed,
                                                 bool simulated = false);

}  // namespace ctlab::dialogue
