// The network on Linux and Windows: Boost.Asio and Beast.
#include "lab-client/connection/network.hpp"

// Boost 1.74's Asio needs this first.
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "lab-client/connection/address.hpp"

namespace ctlab {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;

/// It lives for as long as an operation on it is under way.
class Line : public std::enable_shared_from_this<Line> {
 public:
  Line(asio::io_context& context, Address address, Socket::Handlers handlers)
      : resolver_(context), stream_(context), address_(std::move(address)), handlers_(std::move(handlers)) {}

  void open() {
    resolver_.async_resolve(address_.host, address_.port,
                            [self = shared_from_this()](beast::error_code error, const auto& endpoints) {
                              if (!self->over(error)) self->connect(endpoints);
                            });
  }

  void send(std::string text) {
    queue_.push_back(std::move(text));
    if (open_ && queue_.size() == 1) write();
  }

  void close() {
    closed_ = true;
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
  }

 private:
  bool over(beast::error_code error) {
    if (error && !closed_) {
      close();
      handlers_.on_close(error.message());
    }
    return closed_;
  }

  void connect(const tcp::resolver::results_type& endpoints) {
    asio::async_connect(stream_.next_layer(), endpoints,
                        [self = shared_from_this()](beast::error_code error, const tcp::endpoint& /*to*/) {
                          if (!self->over(error)) self->shake_hands();
                        });
  }

  void shake_hands() {
    beast::error_code ignored;
    stream_.next_layer().set_option(tcp::no_delay(true), ignored);
    stream_.async_handshake(address_.authority, address_.path,
                            [self = shared_from_this()](beast::error_code error) {
                              if (self->over(error)) return;
                              self->open_ = true;
                              if (!self->queue_.empty()) self->write();
                              self->read();
                            });
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      if (self->over(error)) return;
      const std::string text = beast::buffers_to_string(self->buffer_.data());
      self->buffer_.consume(size);
      self->handlers_.on_message(text);
      if (!self->closed_) self->read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                          if (self->over(error)) return;
                          self->queue_.pop_front();
                          if (!self->queue_.empty()) self->write();
                        });
  }

  tcp::resolver resolver_;
  beast::websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
  Address address_;
  Socket::Handlers handlers_;
  std::deque<std::string> queue_;
  bool open_ = false;
  bool closed_ = false;
};

class LineSocket final : public Socket {
 public:
  explicit LineSocket(std::shared_ptr<Line> line) : line_(std::move(line)) { line_->open(); }
  ~LineSocket() override { line_->close(); }
  void send(std::string text) override { line_->send(std::move(text)); }

 private:
  std::shared_ptr<Line> line_;
};

}  // namespace

struct Network::Loop {
  asio::io_context context;
};

Network::Network() : loop_(std::make_unique<Loop>()) {}

Network::~Network() = default;

std::unique_ptr<Socket> Network::connect(const std::string& url, Socket::Handlers handlers) {
  return std::make_unique<LineSocket>(
      std::make_shared<Line>(loop_->context, parse_address(url), std::move(handlers)));
}

void Network::after(Millis delay, std::function<void()> task) {
  if (delay <= 0) return asio::post(loop_->context, std::move(task));
  auto timer = std::make_shared<asio::steady_timer>(loop_->context, std::chrono::milliseconds(delay));
  timer->async_wait([timer, task = std::move(task)](beast::error_code /*never cancelled*/) { task(); });
}

void Network::run() {
  const auto busy = asio::make_work_guard(loop_->context);
  loop_->context.run();
}

void Network::stop() { loop_->context.stop(); }

}  // namespace ctlab
