// The server's sockets, threads and timers: Boost.Asio and Beast behind a plain header.
#pragma once

#include <memory>

#include "lab-server/host.hpp"
#include "lab-server/site.hpp"

namespace ctlab {

class Transport final : public Host {
 public:
  struct Handlers {
    std::function<void(PeerId, std::string address)> on_open;
    std::function<void(PeerId, std::string_view text)> on_message;
    std::function<void(PeerId)> on_close;
    std::function<void()> tick;
  };

  /// Listens at once; port 0 takes a free one. Throws InputError if it cannot.
  Transport(const std::string& address, int port, Site& site);
  ~Transport() override;

  [[nodiscard]] int port() const;
  /// Returns after `stop`, SIGINT or SIGTERM, once no other thread is at work.
  void run(Handlers handlers);
  /// Gives what was sent a moment to arrive.
  void stop();

  [[nodiscard]] Millis now() const override;
  void send(PeerId peer, std::string text) override;
  void close(PeerId peer) override;
  void on_disk(Work work) override;
  void on_worker(Work work) override;
  void on_lane(int lane, Work work) override;
  void report(const std::string& line) override;

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

/// Thousands of seats need more sockets than a shell allows by default.
void raise_open_file_limit();

}  // namespace ctlab
