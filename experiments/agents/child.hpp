// An outside program with which lines are exchanged. It cannot outlive this object, or this process.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/wire/screen.hpp"

namespace ctlab {

/// Every failure is an AgentFailure, after which the object is good only for destroying.
class Child {
 public:
  static constexpr std::size_t max_line_bytes = 65'536;
  static constexpr std::size_t max_error_bytes = 16'777'216;  ///< On standard error, during one exchange.

  /// With a `label`, each line of its standard error is copied to ours, after that label.
  Child(const std::vector<std::string>& command, const std::filesystem::path& folder,
        std::optional<std::string> label);

  /// Writes a line, and returns the one line that answers it. Before the first answer, lines without "type"
  /// count as standard error, since interpreters and libraries print as they load.
  [[nodiscard]] std::string exchange(std::string line, Millis time_limit);
  /// Throws `cause`, with the last lines of the program's standard error.
  [[noreturn]] void fail(const std::string& cause);
  /// Closes the program's input, and gives it a second to end by itself.
  void dismiss();

 private:
  using Clock = std::chrono::steady_clock;

  class Descriptor {
   public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }
    void reset(int number = -1);
    [[nodiscard]] int number() const { return number_; }

   private:
    int number_ = -1;
  };

  struct Pipe {
    Pipe();
    Descriptor from;
    Descriptor into;
  };

  /// Killed and reaped with the object.
  struct Group {
    Group() = default;
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group();
    pid_t guard = 0;
    pid_t program = 0;  ///< 0 once reaped.
  };

  void transfer(std::string_view& unsent, int wait_ms);
  void skip_banner();
  void read_errors();
  void note_errors(std::string_view text);
  void show(std::string_view text);
  [[nodiscard]] bool has_ended();
  void await_end();
  [[noreturn]] void fail_as_ended();

  Pipe lifeline_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  Group group_;
  std::optional<int> status_;
  bool has_answered_ = false;
  std::string received_;
  std::string last_errors_;
  std::size_t error_bytes_ = 0;
  std::optional<std::string> label_;
  std::string unshown_;  ///< A line that has not ended yet.
};

/// The start of a program's own text, as one line of valid UTF-8 that is safe to print.
[[nodiscard]] std::string printable_excerpt(std::string_view text, std::size_t max_bytes);

}  // namespace ctlab
