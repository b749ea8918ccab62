// Carries commands from the window to the network's thread, and news back.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "lab-client/connection/connection.hpp"
#include "lab-client/seat.hpp"

namespace ctlab::client {

/// Use it on the window's thread, and destroy it only once the network has stopped.
class Link {
 public:
  /// `wake` is called on the network's thread when there is news.
  Link(Network& network, std::function<void()> wake) : network_(network), wake_(std::move(wake)) {}

  void open(const std::string& url, const wire::Hello& hello);
  void open(const std::string& url, const wire::ConsoleHello& hello);
  /// No more news comes of the connection.
  void close();
  /// A `Numbered` follows, unless the command is an aside.
  void send(const wire::Command& command);
  void send(const wire::Order& order);
  /// Sends a `Fetch` or `Watch` once, if online. Ask again after the next `Welcome`.
  void ask(const wire::ClientMessage& message);
  [[nodiscard]] std::vector<News> take_news();

 private:
  template <class Greeting>
  void connect(const std::string& url, const Greeting& hello);
  void report(int attempt, News news);

  Network& network_;
  std::function<void()> wake_;
  std::unique_ptr<Connection> connection_;  ///< Belongs to the network's thread.
  std::mutex mutex_;
  int attempt_ = 0;  ///< Counts openings and closings, so that late news of an old connection is dropped.
  std::vector<News> news_;
};

}  // namespace ctlab::client
