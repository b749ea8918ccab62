#include "models/dialogue/talker.hpp"

#include "game/error.hpp"
#include "game/random.hpp"
#include "models/dialogue/act_sequences.hpp"
#include "models/dialogue/manager_training.hpp"

namespace ctlab::dialogue {

DialogueModel train_dialogue_model(std::span<const Dialogue> dialogues, Seed seed, bool simulated) {
  DialogueModel model{.parser = train_linear_parser(dialogues), .simulated = simulated};
  std::vector<Decision> decisions;
  for (const Dialogue& dialogue : dialogues) {
    const std::vector<Decision> more = decisions_in(act_sequence_of(dialogue));
    decisions.insert(decisions.end(), more.begin(), more.end());
  }
  if (decisions.empty()) {
    throw InputError(
        "no dialogue haggles over a price, so no manager can be learned; add some that do, or give --only "
        "parser");
  }
  const auto talker = std::make_shared<Talker>();
  const Manager& supervised = talker->managers.front() = imitate(decisions, derive(seed, "imitation"));
  for (const ManagerKind goal : {ManagerKind::utility, ManagerKind::fairness, ManagerKind::length})
    talker->managers.at(static_cast<int>(goal)) =
        reinforce(supervised, goal, derive(seed, ctlab::name_of(goal)));
  if (!simulated) talker->generator = train_generator(dialogues);
  model.talker = talker;
  return model;
}

}  // namespace ctlab::dialogue
