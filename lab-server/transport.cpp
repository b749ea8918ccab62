#include "lab-server/transport.hpp"

#include <fmt/chrono.h>
#include <sys/resource.h>

// Boost 1.74's Asio needs this first.
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <unordered_map>

#include "game/error.hpp"
#include "lab-server/lanes.hpp"
#include "lab-server/limits.hpp"

namespace ctlab {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using std::chrono::milliseconds;

constexpr milliseconds tick_interval{50};
/// How long a peer has to take what was sent and answer the close.
constexpr milliseconds closing_time{2000};

using HttpRequest = beast::http::request<beast::http::empty_body>;
using HttpResponse = beast::http::response<beast::http::span_body<const char>>;

Millis steady_now() { return std::chrono::steady_clock::now().time_since_epoch() / milliseconds(1); }

Request request_from(const HttpRequest& http, const asio::ip::address& from) {
  Request request{.method = std::string(http.method_string()),
                  .target = std::string(http.target()),
                  .from = from.to_string(),
                  .from_loopback = from.is_loopback(),
                  .upgrade = beast::websocket::is_upgrade(http)};
  for (const auto& field : http)
    request.headers[boost::to_lower_copy(std::string(field.name_string()))] = std::string(field.value());
  return request;
}

HttpResponse http_from(const Response& response, bool head_only) {
  HttpResponse http;
  http.result(response.status);
  http.keep_alive(false);
  for (const auto& [name, value] : response.headers) http.set(name, value);
  if (response.status != 304) http.content_length(response.body.size());
  if (!head_only) http.body() = {response.body.data(), response.body.size()};
  return http;
}

class Link;

/// What every link shares.
struct Switchboard {
  Site* site = nullptr;
  Transport::Handlers handlers;
  std::unordered_map<PeerId, std::shared_ptr<Link>> links;
};

/// One accepted socket, from its HTTP request to its close.
class Link : public std::enable_shared_from_this<Link> {
 public:
  Link(PeerId id, tcp::socket socket, Switchboard& board)
      : id_(id), board_(board), timer_(socket.get_executor()), stream_(std::move(socket)) {}

  void start() {
    beast::error_code ignored;
    stream_.next_layer().set_option(tcp::no_delay(true), ignored);
    stream_.read_message_max(limits::message_bytes);
    stream_.auto_fragment(false);
    end_after(milliseconds(limits::silence));
    parser_.emplace().header_limit(limits::request_header_bytes);
    beast::http::async_read(stream_.next_layer(), buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
                              if (error == beast::http::error::header_limit)
                                return self->answer({.status = 431});
                              if (!self->over(error)) self->route();
                            });
  }

  void send(std::string text) {
    if (closing_) return;
    unsent_ += text.size();
    if (unsent_ > limits::unsent_bytes) {
      closing_ = true;
      return end_after({});
    }
    queue_.push_back(std::move(text));
    if (queue_.size() == 1) write();
  }

  void close() {
    if (std::exchange(closing_, true)) return;
    end_after(open_ ? closing_time : milliseconds{});
    if (open_ && queue_.empty()) write();
  }

 private:
  bool over(beast::error_code error) {
    if (error) end();
    return ended_;
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
    timer_.cancel();
    board_.links.erase(id_);
    if (open_) board_.handlers.on_close(id_);
  }

  void end_after(milliseconds delay) {
    timer_.expires_after(delay);
    timer_.async_wait([self = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled) self->end();
    });
  }

  void route() {
    beast::error_code error;
    const tcp::endpoint from = stream_.next_layer().remote_endpoint(error);
    if (over(error)) return;
    const Request request = request_from(parser_->get(), from.address());
    if (const auto response = board_.site->answer(request, steady_now())) return answer(*response);
    upgrade(board_.site->address_of(request));
  }

  /// One answer a connection, so that none stays open idle.
  void answer(const Response& response) {
    const auto http = std::make_shared<HttpResponse>(
        http_from(response, parser_->get().method() == beast::http::verb::head));
    end_after(milliseconds(limits::download));
    beast::http::async_write(stream_.next_layer(), *http,
                             [self = shared_from_this(), http](beast::error_code /*either way*/,
                                                               std::size_t /*size*/) { self->end(); });
  }

  void upgrade(const std::string& address) {
    stream_.async_accept(parser_->get(), [self = shared_from_this(), address](beast::error_code error) {
      if (self->over(error) || self->closing_) return;
      self->timer_.cancel();
      self->open_ = true;
      self->parser_.reset();
      self->buffer_.clear();
      self->board_.handlers.on_open(self->id_, address);
      self->read();
    });
  }

  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
      if (self->over(error)) return;
      if (!self->closing_) {
        self->board_.handlers.on_message(self->id_,
                                         {static_cast<const char*>(self->buffer_.data().data()), size});
      }
      self->buffer_.consume(size);
      self->read();
    });
  }

  /// The next message, or the close once there is none.
  void write() {
    if (queue_.empty()) {
      return stream_.async_close(
          beast::websocket::close_code::normal,
          [self = shared_from_this()](beast::error_code /*either way*/) { self->end(); });
    }
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t size) {
                          if (self->over(error)) return;
                          self->unsent_ -= size;
                          self->queue_.pop_front();
                          if (self->closing_ || !self->queue_.empty()) self->write();
                        });
  }

  PeerId id_;
  Switchboard& board_;
  asio::steady_timer timer_;
  beast::websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  beast::flat_buffer buffer_;
  std::optional<beast::http::request_parser<beast::http::empty_body>> parser_;
  std::deque<std::string> queue_;
  std::size_t unsent_ = 0;
  bool open_ = false;
  bool closing_ = false;
  bool ended_ = false;
};

}  // namespace

struct Transport::Loop {
  asio::io_context context;
  Switchboard board;
  tcp::acceptor acceptor{context};
  asio::steady_timer ticker{context};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  asio::thread_pool disk{1};
  asio::thread_pool workers{2};
  Lanes lanes{[this](std::function<void()> result) { asio::post(context, std::move(result)); }};
  PeerId last_peer = 0;
  bool accepting = false;
  bool stopping = false;

  void accept() {
    accepting = true;
    acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
      // After an error, such as too many open files, the next tick tries again.
      accepting = false;
      if (error || stopping) return;
      if (board.links.size() < limits::connections) {
        ++last_peer;
        (board.links[last_peer] = std::make_shared<Link>(last_peer, std::move(socket), board))->start();
      }
      accept();
    });
  }

  void tick() {
    if (stopping && board.links.empty()) return context.stop();
    if (!stopping && !accepting) accept();
    if (!stopping) board.handlers.tick();
    ticker.expires_after(tick_interval);
    ticker.async_wait([this](beast::error_code /*never cancelled*/) { tick(); });
  }

  void hand_over(asio::thread_pool& pool, Work work) {
    asio::post(pool, [this, work = std::move(work)] { asio::post(context, work()); });
  }

  void finish_work() {
    disk.join();
    workers.join();
  }
};

Transport::Transport(const std::string& address, int port, Site& site) : loop_(std::make_unique<Loop>()) {
  loop_->board.site = &site;
  raise_open_file_limit();
  // A file that reaches its size limit is then a failed write, which pauses the session, and not a crash.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  try {
    const tcp::endpoint endpoint(asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address),
                                 port);
    loop_->acceptor = tcp::acceptor(loop_->context, endpoint);
  } catch (const boost::system::system_error& error) {
    throw InputError(fmt::format("cannot listen on {}, port {}: {}; check --listen and --port", address, port,
                                 error.code().message()));
  }
}

Transport::~Transport() = default;

int Transport::port() const { return loop_->acceptor.local_endpoint().port(); }

void Transport::run(Handlers handlers) {
  loop_->board.handlers = std::move(handlers);
  loop_->signals.async_wait([this](beast::error_code /*error*/, int /*signal*/) { stop(); });
  try {
    loop_->tick();
    loop_->context.run();
  } catch (...) {
    loop_->finish_work();
    throw;
  }
  loop_->finish_work();
}

void Transport::stop() {
  loop_->stopping = true;
  loop_->acceptor.close();
  for (const auto& [id, link] : loop_->board.links) link->close();
}

Millis Transport::now() const { return steady_now(); }

void Transport::send(PeerId peer, std::string text) {
  const auto found = loop_->board.links.find(peer);
  if (found != loop_->board.links.end()) found->second->send(std::move(text));
}

void Transport::close(PeerId peer) {
  const auto found = loop_->board.links.find(peer);
  if (found != loop_->board.links.end()) found->second->close();
}

void Transport::on_disk(Work work) { loop_->hand_over(loop_->disk, std::move(work)); }

void Transport::on_worker(Work work) { loop_->hand_over(loop_->workers, std::move(work)); }

void Transport::on_lane(int lane, Work work) { loop_->lanes.run(lane, std::move(work)); }

void Transport::report(const std::string& line) {
  std::fputs(fmt::format("{:%H:%M:%S}  {}\n", fmt::localtime(std::time(nullptr)), line).c_str(), stderr);
}

void raise_open_file_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace ctlab
