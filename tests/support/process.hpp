// Runs real programs from tests.
#pragma once

#include <csignal>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/places.hpp"

namespace ctlab::testing {

/// Polls until `condition` holds. False if it still does not after `seconds`.
bool eventually(const std::function<bool()>& condition, double seconds = 60);

/// A child process whose output goes to files. It is killed with the object, or with the test program.
class Process {
 public:
  /// `environment` holds NAME=value entries to add.
  explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;
  [[nodiscard]] bool running();
  /// The exit status, 128 plus the signal that ended it, or -1 if it still runs after `seconds`.
  int wait(double seconds = 120);
  /// Sends `signal` and waits.
  int stop(int signal = SIGTERM);
  /// Waits for `pattern` in either output, and returns its first group. Throws if it never comes.
  std::string await(const std::string& pattern, double seconds = 60);

 private:
  Scratch output_;
  int id_ = 0;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs `ctlab` to its end.
Finished run_ctlab(std::vector<std::string> arguments);

}  // namespace ctlab::testing
