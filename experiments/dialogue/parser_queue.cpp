#include "experiments/dialogue/parser_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "formats/wire/json.hpp"
#include "models/agents/agent.hpp"

namespace ctlab::dialogue {

namespace {

constexpr int parser_protocol_version = 1;

std::string print_parser_request(std::span<const std::string> texts, std::size_t count) {
  return json::print({{"type", "parse"},
                      {"version", parser_protocol_version},
                      {"texts", json::Value::array_t(texts.begin(), texts.end())},
                      {"count", count}});
}

std::vector<Intent> read_parser_answer(const std::string& line, std::size_t count) {
  const json::Value answer = json::parse(line);
  int version = 0;
  std::vector<std::string> names;
  json::FieldReader field(answer);
  field("version", version);
  if (version != parser_protocol_version)
    throw InputError(fmt::format("expected version {}", parser_protocol_version));
  field("intents", names);
  if (names.size() != count) throw InputError(fmt::format("expected {} intents", count));
  std::vector<Intent> intents(count);
  std::ranges::transform(names, intents.begin(), [](const std::string& name) {
    const auto index = std::ranges::find(intent_names, name) - intent_names.begin();
    if (index == intent_count) throw InputError("an intent is not known");
    return static_cast<Intent>(index);
  });
  return intents;
}

std::vector<Intent> ask_parser_child(Child& child, const std::string& request, std::size_t count,
                                     std::chrono::milliseconds limit) {
  const std::string line = child.exchange(request, limit.count());
  try {
    return read_parser_answer(line, count);
  } catch (const InputError& error) {
    child.fail(fmt::format("answered \"{}\": {}", printable_excerpt(line, 200), error.what()));
  }
}

}  // namespace

ParserQueue::ParserQueue(ParserProgram program) : program_(std::move(program)) {}

void ParserQueue::start_program() {
  try {
    child_.emplace(program_.command, std::filesystem::path(), std::nullopt);
  } catch (const AgentFailure& failure) {
    throw AgentFailure(fmt::format("{}; {}", failure.what(), program_.cure));
  }
}

ParserQueue::Deadline ParserQueue::deadline() const {
  if (!program_.patience) return std::nullopt;
  return std::chrono::steady_clock::now() + *program_.patience;
}

std::vector<Intent> ParserQueue::ask(std::span<const std::string> texts, std::size_t count,
                                     Deadline deadline) {
  const auto question = std::make_shared<Question>(Question{print_parser_request(texts, count), count});
  const auto settled = [&] { return question->done || closed_; };
  std::unique_lock lock(mutex_);
  waiting_.push_back(question);
  changed_.notify_all();
  if (deadline) {
    changed_.wait_until(lock, *deadline, settled);
  } else {
    changed_.wait(lock, settled);
  }
  std::erase(waiting_, question);
  if (!deadline && question->intents.size() != count) throw InputError(failure_);
  return question->intents;
}

void ParserQueue::work() {
  for (int failures = 0; failures <= program_.restarts; ++failures) {
    try {
      start_program();
      answer_questions();
      return;
    } catch (const std::exception& failure) {
      child_.reset();
      note_failure(failure.what(), failures == program_.restarts);
    }
    const std::lock_guard lock(mutex_);
    if (closed_) return;
  }
}

void ParserQueue::answer_questions() {
  ask_parser_child(*child_, print_parser_request({}, 0), 0, program_.start_limit);
  while (const std::shared_ptr<Question> question = next_question()) {
    std::vector<Intent> intents =
        ask_parser_child(*child_, question->line, question->count, program_.answer_limit);
    const std::lock_guard lock(mutex_);
    question->intents = std::move(intents);
    question->done = true;
    idle_ = true;
    changed_.notify_all();
  }
}

std::shared_ptr<ParserQueue::Question> ParserQueue::next_question() {
  std::unique_lock lock(mutex_);
  idle_ = true;
  changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
  if (closed_) return nullptr;
  idle_ = false;
  // The newest first. In a queue that is too long, the oldest would each be answered just too late.
  current_ = std::move(waiting_.back());
  waiting_.pop_back();
  return current_;
}

void ParserQueue::note_failure(const std::string& cause, bool last) {
  const std::string failure = fmt::format("{}: {}", fmt::join(program_.command, " "), cause);
  if (program_.patience) {
    const char* const sequel = last ? "The rules parse from now on" : "The rules parse while it starts again";
    std::fputs(fmt::format("{}\n{}\n", failure, sequel).c_str(), stderr);
  }
  const std::lock_guard lock(mutex_);
  failure_ = failure;
  if (current_) current_->done = true;
  idle_ = last;
  closed_ = closed_ || last;
  changed_.notify_all();
}

bool ParserQueue::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
  return idle_;
}

}  // namespace ctlab::dialogue
