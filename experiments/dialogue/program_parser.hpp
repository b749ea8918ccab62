// A parser whose intents come from an outside program, and its prices from the rules.
#pragma once

#include <chrono>
#include <thread>

#include "models/dialogue/parser.hpp"

namespace ctlab::dialogue {

struct ParserProgram {
  std::vector<std::string> command;
  std::string cure;  ///< What to do if the command cannot be started.
  /// After so long, the rules answer. Without it, a caller waits, and gets an InputError if the program
  /// fails.
  std::optional<std::chrono::milliseconds> patience = std::chrono::seconds(2);
  std::chrono::milliseconds start_limit = std::chrono::minutes(5);
  std::chrono::milliseconds answer_limit = std::chrono::minutes(1);  ///< Past it, the program counts as dead.
  int restarts = 3;
};

class ParserQueue;

/// All listeners and threads share one process, which starts at once.
class ProgramParser : public Parser {
 public:
  explicit ProgramParser(const ParserProgram& program);
  /// Waits for no answer: a program that is still working is ended when it has done, or with this process.
  ~ProgramParser() override;
  ProgramParser(const ProgramParser&) = delete;
  ProgramParser& operator=(const ProgramParser&) = delete;

  [[nodiscard]] std::unique_ptr<Listener> listen() const override;
  /// In one pass of the model, and within one span of patience.
  [[nodiscard]] std::vector<SpeechAct> parse(const std::vector<std::string>& texts) const override;

 private:
  std::shared_ptr<ParserQueue> queue_;
  std::thread worker_;
};

}  // namespace ctlab::dialogue
