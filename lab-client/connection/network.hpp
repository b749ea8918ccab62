// WebSockets and timers behind one plain header. Each platform has one file that implements it.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "formats/wire/screen.hpp"

namespace ctlab {

/// Destroying it closes the connection, after which no handler runs.
class Socket {
 public:
  struct Handlers {
    std::function<void(const std::string& text)> on_message;
    /// It failed to open, or was lost. Runs at most once.
    std::function<void(const std::string& cause)> on_close;
  };

  virtual ~Socket() = default;
  /// Messages sent before the socket opens wait for it.
  virtual void send(std::string text) = 0;
};

/// An event loop. Handlers and tasks run one at a time, inside `run`.
class Network {
 public:
  Network();
  ~Network();  // NOLINT(performance-trivially-destructible): only the browser's has nothing to free.

  /// Throws InputError if `url` is not an address such as ws://host:port.
  [[nodiscard]] std::unique_ptr<Socket> connect(const std::string& url, Socket::Handlers handlers);

  /// Runs `task` after `delay`. This and `stop` may be called from any thread.
  void after(Millis delay, std::function<void()> task);
  /// Returns once `stop` is called.
  void run();
  void stop();

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

/// 128 bits from the operating system, in hexadecimal.
[[nodiscard]] std::string random_token();

}  // namespace ctlab
