#include "models/dialogue/dialogue_agent.hpp"

#include "game/error.hpp"
#include "models/dialogue/reply.hpp"

namespace ctlab::dialogue {

namespace {

class DialogueAgent final : public Agent {
 public:
  DialogueAgent(DialogueAgentSettings settings, Seed seed) : settings_(std::move(settings)), seed_(seed) {}

  Act act(const Turn& turn) override { return reply(turn).act; }

  std::vector<Remark> remarks(const Turn& turn, const Act& act) override {
    const std::optional<SpokenLine>& line = reply(turn).line;
    if (act.kind != ActKind::talk || !line) return {};
    return {Message{line->text}};
  }

 private:
  /// Kept, since a slow parser need not answer twice alike, and the words must go with the act.
  const Reply& reply(const Turn& turn) {
    if (!answered_ || answered_->seed != turn.seed || answered_->view != turn.view) {
      reply_ = reply_to(turn, settings_, seed_);
      answered_ = turn;
    }
    return reply_;
  }

  DialogueAgentSettings settings_;
  Seed seed_;
  std::optional<Turn> answered_;
  Reply reply_;
};

}  // namespace

std::unique_ptr<Agent> make_dialogue_agent(DialogueAgentSettings settings, Seed seed) {
  if (settings.model && !settings.model->talker)
    throw InputError("this model holds only a parser; train it without --only");
  return std::make_unique<DialogueAgent>(std::move(settings), seed);
}

}  // namespace ctlab::dialogue
