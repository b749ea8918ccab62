#include "lab-server/remote/remote.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "game/error.hpp"
#include "lab-client/connection/connection.hpp"

namespace ctlab {

namespace {

/// One connection, with an eye on the time.
class RemoteCall {
 public:
  /// Gets every message, and returns true once it has what it came for.
  using Listener = std::function<bool(Connection&, const wire::ServerMessage&)>;

  RemoteCall(const Remote& remote, Listener listener)
      : remote_(remote),
        listener_(std::move(listener)),
        connection_(network_, remote.url, wire::ConsoleHello{.secret = remote.secret},
                    {.on_message = [this](const wire::ServerMessage& message) { receive(message); },
                     .on_offline = [this](const std::string& cause) { cause_ = cause; }}) {}

  /// `if_cut_off` ends the complaint about a server that answered at first.
  void run(std::string if_cut_off = "") {
    if_cut_off_ = std::move(if_cut_off);
    check_patience();
    network_.run();
  }

 private:
  using Clock = std::chrono::steady_clock;

  void receive(const wire::ServerMessage& message) {
    if (const auto* goodbye = std::get_if<wire::Goodbye>(&message))
      throw InputError(goodbye->detail.empty() ? name_of(goodbye->reason) : goodbye->detail);
    heard_ = Clock::now();
    reached_ = true;
    cause_ = silence;
    if (listener_(connection_, message)) network_.stop();
  }

  void check_patience() {
    if (Clock::now() - heard_ < std::chrono::milliseconds(remote_.patience))
      return network_.after(100, [this] { check_patience(); });
    if (reached_) throw InputError(fmt::format("lost {}: {}{}", remote_.url, cause_, if_cut_off_));
    throw InputError(
        fmt::format("cannot reach {}: {}; is ctlab serve running at that address?", remote_.url, cause_));
  }

  static constexpr auto silence = "it does not answer";

  const Remote& remote_;
  Listener listener_;
  Network network_;
  Connection connection_;
  Clock::time_point heard_ = Clock::now();
  bool reached_ = false;
  std::string cause_ = silence;
  std::string if_cut_off_;
};

}  // namespace

wire::Overview Remote::overview() const {
  wire::Overview result;
  RemoteCall(*this, [&](Connection& /*connection*/, const wire::ServerMessage& message) {
    const auto* sent = std::get_if<wire::Overview>(&message);
    if (sent != nullptr) result = *sent;
    return sent != nullptr;
  }).run();
  return result;
}

void Remote::give(const wire::Order& order) const {
  bool sent = false;
  RemoteCall(*this, [&](Connection& connection, const wire::ServerMessage& message) {
    // After a later welcome the connection resends it by itself.
    if (!std::exchange(sent, true)) connection.send(order);
    const auto* receipt = std::get_if<wire::Receipt>(&message);
    if (receipt != nullptr && !receipt->refusal.empty()) throw InputError(receipt->refusal);
    return receipt != nullptr;
  }).run("; the order may have been carried out, so look at the status before you repeat it");
}

void Remote::watch(const std::string& seat, const std::function<bool(const wire::Mirror&)>& show) const {
  // The server says nothing of a seat that it does not know, and mirrors any other within an overview or two.
  constexpr int overviews_without_mirror = 3;
  int unanswered = 0;
  bool mirrored = false;
  RemoteCall(*this, [&](Connection& connection, const wire::ServerMessage& message) {
    if (std::holds_alternative<wire::Welcome>(message)) connection.ask(wire::Watch{seat});
    if (const auto* overview = std::get_if<wire::Overview>(&message); overview != nullptr && !mirrored) {
      const bool listed = std::ranges::any_of(
          overview->seats, [&](const auto& row) { return row.label == seat || row.participant == seat; });
      if (!listed || ++unanswered > overviews_without_mirror)
        throw InputError(fmt::format(R"(no seat or participant is called "{}")", seat));
    }
    const auto* mirror = std::get_if<wire::Mirror>(&message);
    mirrored |= mirror != nullptr;
    return mirror != nullptr && !show(*mirror);
  }).run();
}

}  // namespace ctlab
