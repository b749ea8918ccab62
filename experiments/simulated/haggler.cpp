#include "experiments/simulated/haggler.hpp"

#include <algorithm>

#include "experiments/content/characters.hpp"
#include "game/random.hpp"
#include "models/dialogue/dialogue_agent.hpp"

namespace ctlab {

namespace {

/// A second message in one turn might come too early.
bool may_write_now(const View& view) {
  int written = 0;
  for (const Aside& aside : view.asides) {
    if (aside.by != view.side || !std::holds_alternative<Message>(aside.remark)) continue;
    if (aside.after == std::ssize(view.history)) return false;
    ++written;
  }
  return written < ChatLimits::in_a_round;
}

}  // namespace

HagglingTurn simulated_haggling(Seed seed, std::string_view label, const View& view) {
  const Seed person = derive(seed, "haggler", label);
  const std::unique_ptr<Agent> agent = dialogue::make_dialogue_agent({}, person);
  const Turn turn{.view = view, .seed = derive(person, view.listing->title, std::ssize(view.history))};
  HagglingTurn chosen{.act = agent->act(turn)};
  if (chosen.act.kind != ActKind::talk || !view.channels.chat || !may_write_now(view)) return chosen;
  for (const Remark& remark : agent->remarks(turn, chosen.act)) {
    const auto* message = std::get_if<Message>(&remark);
    if (message != nullptr && std::ssize(characters_of(message->text)) <= view.channels.chat->length)
      chosen.message = *message;
  }
  return chosen;
}

}  // namespace ctlab
