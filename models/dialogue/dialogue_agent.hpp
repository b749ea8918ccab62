// The agent that haggles in words: a parser hears, a manager chooses the act, and a generator says it.
#pragma once

#include <memory>

#include "game/names.hpp"
#include "models/agents/agent.hpp"
#include "models/dialogue/linear_parser.hpp"

namespace ctlab::dialogue {

/// Learned from act sequences, or improved from there for a reward.
enum class ManagerKind { supervised, utility, fairness, length };
constexpr auto names(ManagerKind /*unused*/) { return words("supervised", "utility", "fairness", "length"); }

/// The managers and the generator of a model (talker.hpp).
struct Talker;

/// What `ctlab dialogue train` builds. model_file.hpp reads it.
struct DialogueModel {
  LinearParser parser;
  std::shared_ptr<const Talker> talker =
      nullptr;             ///< Null in a model of the parser alone, which seats no agent.
  bool simulated = false;  ///< It learned from simulated dialogues, not from people's.
};

struct DialogueAgentSettings {
  /// Null for the built-in rules and templates, where `manager` is not used. Else it needs its `talker`.
  std::shared_ptr<const DialogueModel> model = nullptr;
  ManagerKind manager = ManagerKind::supervised;
  /// Null for the rules. For the model's own: `{model, &model->parser}`.
  std::shared_ptr<const Parser> parser = nullptr;
};

/// For haggling only. `{}` is the agent that needs no training, whose firmness and talkativeness vary with
/// `seed`. Throws InputError for a model without a talker.
[[nodiscard]] std::unique_ptr<Agent> make_dialogue_agent(DialogueAgentSettings settings, Seed seed);

}  // namespace ctlab::dialogue
