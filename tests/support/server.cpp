#include "tests/support/server.hpp"

namespace ctlab::testing {

Server::Server(const std::string& study, const std::string& db, const std::vector<std::string>& flags)
    : command_{program("ctlab"), "serve", study, "--db", db, "--code", code} {
  command_.insert(command_.end(), flags.begin(), flags.end());
  start();
}

void Server::kill_and_restart() {
  process_->stop(SIGKILL);
  start();
}

void Server::start() {
  std::vector<std::string> command = command_;
  command.insert(command.end(), {"--port", port_});
  process_ = std::make_unique<Process>(command);
  port_ = process_->await("ws://127.0.0.1:([0-9]+)");
}

}  // namespace ctlab::testing
