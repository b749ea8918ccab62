// The Network on the browser's WebSocket and timers. The page's own event loop runs the handlers.
#include "lab-client/connection/network.hpp"

#include <emscripten/eventloop.h>
#include <emscripten/websocket.h>

#include <map>
#include <utility>
#include <vector>

namespace ctlab {
namespace {

class BrowserSocket final : public Socket {
 public:
  BrowserSocket(const std::string& url, Handlers handlers) : handlers_(std::move(handlers)) {
    EmscriptenWebSocketCreateAttributes attributes{.url = url.c_str()};
    id_ = emscripten_websocket_new(&attributes);
    living()[id_] = this;
    emscripten_websocket_set_onopen_callback(id_, nullptr, deliver);
    emscripten_websocket_set_onmessage_callback(id_, nullptr, deliver);
    emscripten_websocket_set_onclose_callback(id_, nullptr, deliver);
  }

  ~BrowserSocket() override {
    living().erase(id_);
    emscripten_websocket_close(id_, normal_closure, "");
    emscripten_websocket_delete(id_);
  }

  void send(std::string text) override {
    if (open_) {
      emscripten_websocket_send_utf8_text(id_, text.c_str());
    } else {
      waiting_.push_back(std::move(text));
    }
  }

 private:
  static constexpr int normal_closure = 1000;

  /// The browser goes on reporting a socket's events after it has been deleted.
  static std::map<EMSCRIPTEN_WEBSOCKET_T, BrowserSocket*>& living() {
    static std::map<EMSCRIPTEN_WEBSOCKET_T, BrowserSocket*> sockets;
    return sockets;
  }

  template <class Event>
  static EM_BOOL deliver(int /*type*/, const Event* event, void* /*unused*/) {
    if (const auto found = living().find(event->socket); found != living().end()) found->second->hear(*event);
    return EM_FALSE;
  }

  void hear(const EmscriptenWebSocketOpenEvent& /*event*/) {
    open_ = true;
    for (std::string& text : std::exchange(waiting_, {})) send(std::move(text));
  }

  // A handler may destroy the socket, so a copy of it is called.
  void hear(const EmscriptenWebSocketMessageEvent& event) const {
    if (event.isText) Handlers(handlers_).on_message(reinterpret_cast<const char*>(event.data));
  }

  void hear(const EmscriptenWebSocketCloseEvent& event) const {
    Handlers(handlers_).on_close("the connection closed with code " + std::to_string(event.code));
  }

  Handlers handlers_;
  EMSCRIPTEN_WEBSOCKET_T id_ = 0;
  bool open_ = false;
  std::vector<std::string> waiting_;
};

void run_once(void* task) {
  const std::unique_ptr<std::function<void()>> owned(static_cast<std::function<void()>*>(task));
  (*owned)();
}

}  // namespace

struct Network::Loop {};

Network::Network() = default;
Network::~Network() = default;

std::unique_ptr<Socket> Network::connect(const std::string& url, Socket::Handlers handlers) {
  return std::make_unique<BrowserSocket>(url, std::move(handlers));
}

void Network::after(Millis delay, std::function<void()> task) {
  auto* owned = new std::function<void()>(std::move(task));
  if (delay > 0) {
    emscripten_set_timeout(run_once, static_cast<double>(delay), owned);
  } else {
    // A message to itself, which a hidden tab does not hold back as it does a timer.
    emscripten_set_immediate(run_once, owned);
  }
}

}  // namespace ctlab
