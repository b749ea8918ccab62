#include "lab-client/connection/connection.hpp"

#include <algorithm>

#include "game/error.hpp"

namespace ctlab {

namespace {

// The server pings every two seconds, so this much silence means a dead line. Silence is counted in checks,
// not in time, so that a program whose timers were held up does not drop a healthy line.
constexpr Millis check_interval = 1000;
constexpr int silent_checks_allowed = 8;

constexpr Millis first_retry = 50;
constexpr Millis longest_retry = 1000;

}  // namespace

Connection::Connection(Network& network, std::string url, wire::Greeting greeting, Handlers handlers)
    : network_(network),
      url_(std::move(url)),
      greeting_(std::move(greeting)),
      handlers_(std::move(handlers)) {
  open();
  later(check_interval, &Connection::watch);
}

std::int64_t Connection::send(int step, wire::Action action, std::optional<Millis> response_ms) {
  return send_until_answered(wire::Command{++sequence_, step, std::move(action), response_ms});
}

std::int64_t Connection::send(wire::Order order) {
  order.sequence = ++sequence_;
  order.id = random_token();
  return send_until_answered(order);
}

void Connection::ask(const wire::ClientMessage& message) {
  if (online_) socket_->send(wire::encode(message));
}

std::int64_t Connection::send_until_answered(const wire::ClientMessage& message) {
  const std::string& text = unanswered_[sequence_] = wire::encode(message);
  if (online_) socket_->send(text);
  return sequence_;
}

void Connection::open() {
  silent_checks_ = 0;
  socket_ = network_.connect(url_, {.on_message = [this](const std::string& text) { receive(text); },
                                    .on_close = [this](const std::string& cause) { lose(cause); }});
  std::visit([&](const auto& hello) { socket_->send(wire::encode(hello)); }, greeting_);
}

void Connection::receive(const std::string& text) {
  silent_checks_ = 0;
  wire::ServerMessage message;
  try {
    message = wire::decode_server_message(text);
  } catch (const InputError& error) {
    message =
        wire::Goodbye{wire::Goodbye::Reason::bad_message, std::string("from the server: ") + error.what()};
  }
  if (std::holds_alternative<wire::Ping>(message)) {
    socket_->send(wire::encode(wire::Pong{}));
    return;
  }
  if (const auto* welcome = std::get_if<wire::Welcome>(&message)) {
    online_ = true;
    failures_ = 0;
    std::visit([&](auto& hello) { hello.session = welcome->session; }, greeting_);
    sequence_ = std::max(sequence_, welcome->sequence);
    for (const auto& [sequence, command] : unanswered_) socket_->send(command);
  } else if (const auto* receipt = std::get_if<wire::Receipt>(&message)) {
    unanswered_.erase(receipt->sequence);
  } else if (std::holds_alternative<wire::Goodbye>(message)) {
    online_ = false;
    socket_.reset();
  }
  handlers_.on_message(message);
}

void Connection::lose(const std::string& cause) {
  online_ = false;
  socket_.reset();
  later(std::min(first_retry << std::min(failures_++, 8), longest_retry), &Connection::open);
  handlers_.on_offline(cause);
}

void Connection::watch() {
  later(check_interval, &Connection::watch);
  if (socket_ && ++silent_checks_ > silent_checks_allowed) lose("the server does not answer");
}

void Connection::later(Millis delay, void (Connection::*member)()) {
  network_.after(delay, [this, member, alive = std::weak_ptr<bool>(alive_)] {
    if (!alive.expired()) (this->*member)();
  });
}

}  // namespace ctlab
