// A seat's or console's line to the server: it greets, answers pings, reconnects and resends until each
// command has a receipt.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "formats/wire/messages.hpp"
#include "lab-client/connection/network.hpp"

namespace ctlab {

/// Use it, and destroy it, only on the network's thread or while the network is not running.
class Connection {
 public:
  struct Handlers {
    /// Every message but pings. `Welcome` means online; after `Goodbye` the connection stays closed.
    std::function<void(const wire::ServerMessage&)> on_message;
    /// The line is down, or an attempt to open it failed. Another attempt follows.
    std::function<void(const std::string& cause)> on_offline;
  };

  /// Throws InputError for a malformed address.
  Connection(Network& network, std::string url, wire::Greeting greeting, Handlers handlers);

  /// Numbers the command, sends it now or on reconnecting, and returns its number. Call after a `Welcome`.
  std::int64_t send(int step, wire::Action action, std::optional<Millis> response_ms = std::nullopt);

  /// The same for a console's order, which also gets its `id`.
  std::int64_t send(wire::Order order);
  /// Sends a `Fetch` or `Watch` once, if online. Ask again after the next `Welcome`.
  void ask(const wire::ClientMessage& message);

 private:
  std::int64_t send_until_answered(const wire::ClientMessage& message);
  void open();
  void receive(const std::string& text);
  void lose(const std::string& cause);
  void watch();
  /// Runs a member after `delay`, unless the connection is gone by then.
  void later(Millis delay, void (Connection::*member)());

  Network& network_;
  std::string url_;
  wire::Greeting greeting_;
  Handlers handlers_;
  std::unique_ptr<Socket> socket_;
  std::map<std::int64_t, std::string> unanswered_;
  std::int64_t sequence_ = 0;
  bool online_ = false;
  int silent_checks_ = 0;
  int failures_ = 0;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>(true);
};

}  // namespace ctlab
