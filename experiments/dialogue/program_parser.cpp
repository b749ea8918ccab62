#include "experiments/dialogue/program_parser.hpp"

#include <algorithm>

#include "experiments/dialogue/parser_queue.hpp"
#include "models/dialogue/rule_parser.hpp"

namespace ctlab::dialogue {

namespace {

/// A request holds at most so many earlier utterances, and as many to answer.
constexpr std::size_t utterances_a_request = 100;

/// Replaces the rules' intents of the last texts with the program's.
void refine_acts(ParserQueue& queue, std::span<const std::string> texts, std::span<SpeechAct> acts,
                 ParserQueue::Deadline deadline) {
  const std::vector<Intent> intents = queue.ask(
      texts.last(std::min(texts.size(), acts.size() + utterances_a_request)), acts.size(), deadline);
  for (std::size_t i = 0; i < acts.size(); ++i) {
    acts[i].by_fallback = intents.empty();
    if (!intents.empty()) acts[i].intent = intents[i];
  }
}

class ProgramListener : public Listener {
 public:
  explicit ProgramListener(std::shared_ptr<ParserQueue> queue) : queue_(std::move(queue)) {}

  void overhear(std::string_view text) override {
    texts_.emplace_back(text);
    by_rules_->overhear(text);
  }

  SpeechAct hear(std::string_view text) override {
    texts_.emplace_back(text);
    SpeechAct act = by_rules_->hear(text);
    refine_acts(*queue_, texts_, {&act, 1}, queue_->deadline());
    return act;
  }

 private:
  std::shared_ptr<ParserQueue> queue_;
  RuleParser rules_;
  std::unique_ptr<Listener> by_rules_ = rules_.listen();
  std::vector<std::string> texts_;
};

}  // namespace

ProgramParser::ProgramParser(const ParserProgram& program)
    : queue_(std::make_shared<ParserQueue>(program)), worker_([queue = queue_] { queue->work(); }) {}

ProgramParser::~ProgramParser() {
  if (queue_->close()) {
    worker_.join();
  } else {
    worker_.detach();
  }
}

std::unique_ptr<Listener> ProgramParser::listen() const { return std::make_unique<ProgramListener>(queue_); }

std::vector<SpeechAct> ProgramParser::parse(const std::vector<std::string>& texts) const {
  const ParserQueue::Deadline deadline = queue_->deadline();
  std::vector<SpeechAct> acts = RuleParser().parse(texts);
  for (std::size_t start = 0; start < texts.size(); start += utterances_a_request) {
    const std::size_t count = std::min(utterances_a_request, texts.size() - start);
    refine_acts(*queue_, std::span(texts).first(start + count), std::span(acts).subspan(start, count),
                deadline);
  }
  return acts;
}

}  // namespace ctlab::dialogue
