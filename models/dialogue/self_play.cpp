#include "models/dialogue/self_play.hpp"

#include "game/lens.hpp"
#include "game/price_scenario.hpp"
#include "game/random.hpp"
#include "models/dialogue/reply.hpp"

namespace ctlab::dialogue {

Transcript play_dialogue(const BySide<DialogueAgentSettings>& agents, const Listing& listing, Seed seed) {
  Bargain bargain(std::make_shared<PriceScenario>(listing), {.kind = ProtocolKind::haggling, .turns = 30});
  const Lens lens{.secret = true, .channels = {.chat = ChatLimits{}}};
  Transcript transcript;
  while (const std::optional<Side> side = bargain.turn()) {
    const Turn turn{.view = lens.view(bargain, *side), .seed = derive(seed, "turn", bargain.turns_used())};
    const Reply reply = reply_to(turn, agents[*side], derive(seed, name_of(*side)));
    if (reply.line) {
      bargain.say(*side, Message{reply.line->text});
      transcript.lines.push_back(*reply.line);
    }
    if (reply.act.kind == ActKind::offer) {
      transcript.offered_by = *side;
      transcript.offer = std::get<Price>(reply.act.terms).amount;
    }
    bargain.play(bargain.checked({*side, reply.act}));
  }
  transcript.accepted = bargain.fate() == Fate::agreed;
  return transcript;
}

}  // namespace ctlab::dialogue
