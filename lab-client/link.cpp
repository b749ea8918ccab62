#include "lab-client/link.hpp"

#include <utility>

#include "game/error.hpp"

namespace ctlab::client {

template <class Greeting>
void Link::connect(const std::string& url, const Greeting& hello) {
  close();
  network_.after(0, [this, url, hello, attempt = attempt_] {
    Connection::Handlers handlers{
        [this, attempt](const wire::ServerMessage& message) { report(attempt, message); },
        [this, attempt](const std::string& /*cause*/) { report(attempt, Offline{}); }};
    try {
      connection_ = std::make_unique<Connection>(network_, url, hello, std::move(handlers));
    } catch (const InputError&) {
      report(attempt, BadAddress{});
    }
  });
}

void Link::open(const std::string& url, const wire::Hello& hello) { connect(url, hello); }

void Link::open(const std::string& url, const wire::ConsoleHello& hello) { connect(url, hello); }

void Link::close() {
  network_.after(0, [this] { connection_.reset(); });
  const std::lock_guard lock(mutex_);
  ++attempt_;
  news_.clear();
}

void Link::send(const wire::Command& command) {
  network_.after(0, [this, command, attempt = attempt_] {
    if (!connection_) return;
    const std::int64_t sequence = connection_->send(command.step, command.action, command.response_ms);
    if (!is_aside(command.action)) report(attempt, Numbered{command.step, sequence});
  });
}

void Link::send(const wire::Order& order) {
  network_.after(0, [this, order] {
    if (connection_) connection_->send(order);
  });
}

void Link::ask(const wire::ClientMessage& message) {
  network_.after(0, [this, message] {
    if (connection_) connection_->ask(message);
  });
}

std::vector<News> Link::take_news() {
  const std::lock_guard lock(mutex_);
  return std::exchange(news_, {});
}

void Link::report(int attempt, News news) {
  {
    const std::lock_guard lock(mutex_);
    if (attempt != attempt_) return;
    news_.push_back(std::move(news));
  }
  wake_();
}

}  // namespace ctlab::client
