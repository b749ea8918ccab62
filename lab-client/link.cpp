#include "lab-client/link.hpp"

#include <utility>

#include "game/error.hpp"

namespace ctlab::client {

void Link::open(const std::string& url, const wire::Hello& hello) {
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

void Link::close() {
  network_.after(0, [this] { connection_.reset(); });
  const std::lock_guard lock(mutex_);
  ++attempt_;
  news_.clear();
}

void Link::send(const wire::Command& command) {
  network_.after(0, [this, command, attempt = attempt_] {
    if (!connection_) return;
    report(attempt,
           Numbered{command.step, connection_->send(command.step, command.action, command.response_ms)});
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
