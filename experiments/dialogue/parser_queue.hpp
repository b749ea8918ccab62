// Questions from any thread, put one at a time to a parser's program by a thread that may wait for it.
#pragma once

#include <condition_variable>
#include <mutex>
#include <span>

#include "experiments/agents/child.hpp"
#include "experiments/dialogue/program_parser.hpp"

namespace ctlab::dialogue {

class ParserQueue {
 public:
  using Deadline = std::optional<std::chrono::steady_clock::time_point>;

  explicit ParserQueue(ParserProgram program);

  /// For a caller who starts to wait now.
  [[nodiscard]] Deadline deadline() const;
  /// The intents of the last `count` texts, or none if the program is late or fails. Without a deadline, a
  /// failure is an InputError.
  [[nodiscard]] std::vector<Intent> ask(std::span<const std::string> texts, std::size_t count,
                                        Deadline deadline);

  /// Returns after `close`, or when the program has failed once too often.
  void work();
  /// Whether `work` will return without waiting for the program.
  [[nodiscard]] bool close();

 private:
  struct Question {
    std::string line;
    std::size_t count = 0;
    bool done = false;
    std::vector<Intent> intents{};
  };

  void start_program();
  void answer_questions();
  [[nodiscard]] std::shared_ptr<Question> next_question();
  void note_failure(const std::string& cause, bool last);

  const ParserProgram program_;
  std::optional<Child> child_;  ///< The worker's alone.

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::shared_ptr<Question>> waiting_;
  std::shared_ptr<Question> current_;
  std::string failure_;
  bool idle_ = false;
  bool closed_ = false;
};

}  // namespace ctlab::dialogue
