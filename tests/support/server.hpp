// A real `ctlab serve` on a free port of loopback.
#pragma once

#include <memory>

#include "tests/support/process.hpp"

namespace ctlab::testing {

class Server {
 public:
  static constexpr auto code = "TEST";

  Server(const std::string& study, const std::string& db, const std::vector<std::string>& flags = {});

  [[nodiscard]] const std::string& port() const { return port_; }
  [[nodiscard]] std::string url() const { return "ws://127.0.0.1:" + port_; }
  [[nodiscard]] Process& process() const { return *process_; }
  /// Kills it without warning, and starts it again with the same command and port.
  void kill_and_restart();

 private:
  void start();

  std::vector<std::string> command_;
  std::string port_ = "0";
  std::unique_ptr<Process> process_;
};

}  // namespace ctlab::testing
