// What the hub needs from the machine. The real one is in transport.cpp; tests have one without sockets or
// threads.
#pragma once

#include <functional>
#include <string>

#include "formats/wire/screen.hpp"

namespace ctlab {

/// One WebSocket connection. Numbers are never used twice.
using PeerId = std::int64_t;

class Host {
 public:
  /// Runs off the network's thread, and returns what is then to run on it.
  using Work = std::function<std::function<void()>()>;

  virtual ~Host() = default;

  /// Monotonic: the wall clock may jump.
  [[nodiscard]] virtual Millis now() const = 0;
  /// Both do nothing for a peer that has gone, and neither calls back before it returns.
  virtual void send(PeerId peer, std::string text) = 0;
  /// After what was sent.
  virtual void close(PeerId peer) = 0;
  /// On the one thread that uses the disk.
  virtual void on_disk(Work work) = 0;
  virtual void on_worker(Work work) = 0;
  /// On a thread of the lane's own, for work that may take long. The server's exit does not wait for it.
  virtual void on_lane(int lane, Work work) = 0;
  /// A line for the experimenter.
  virtual void report(const std::string& line) = 0;
};

}  // namespace ctlab
