// The hub's dealings with single connections: greeting, commands, heartbeat and limits.
#include <fmt/format.h>

#include <algorithm>

#include "experiments/study/sha256.hpp"
#include "game/error.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/limits.hpp"

namespace ctlab {

namespace {

using Reason = wire::Goodbye::Reason;

bool same_code(std::string_view typed, std::string_view code) {
  return std::ranges::equal(typed, code,
                            [](unsigned char a, unsigned char b) { return toupper(a) == toupper(b); });
}

void check_hello(const wire::Hello& hello) {
  const bool control =
      std::ranges::any_of(hello.label, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
  if (hello.label.size() > limits::label_bytes || control) {
    throw InputError(fmt::format(R"("label" must be one line of at most {} bytes)", limits::label_bytes));
  }
  if (hello.token.size() < limits::shortest_token || hello.token.size() > limits::longest_token) {
    throw InputError(fmt::format(R"("token" must be a random text of {} to {} bytes)", limits::shortest_token,
                                 limits::longest_token));
  }
}

}  // namespace

void Hub::on_open(PeerId id, std::string address) { peers_.add(id, std::move(address), host_.now()); }

void Hub::on_message(PeerId id, std::string_view text) {
  Peer* peer = peers_.find(id);
  if (peer == nullptr) return;
  peer->heard = host_.now();
  try {
    std::visit([&](const auto& message) { handle(id, *peer, message); }, wire::decode_client_message(text));
  } catch (const InputError& error) {
    dismiss(id, Reason::bad_message, error.what());
  }
  carry_on();
}

void Hub::on_close(PeerId id) {
  forget(id);
  carry_on();
}

void Hub::handle(PeerId id, Peer& peer, const wire::Hello& hello) {
  if (peer.person || peer.knocking) throw InputError("a connection says hello only once");
  if (hello.wire != wire::version) {
    return dismiss(
        id, Reason::wrong_version,
        fmt::format("the server speaks version {} of the protocol, not {}", wire::version, hello.wire));
  }
  check_hello(hello);
  peer.knocking = hello;
  admit(id, peer);
}

void Hub::handle(PeerId id, Peer& peer, const wire::Command& command) {
  if (!peer.person) throw InputError("a command came before the welcome");
  const Visit& visit = session().visit(*peer.person);
  const int step = visit.step;
  // During a fault it gets no receipt, so the client sends it again afterwards.
  if (fault_.empty()) {
    const std::string refusal = feed(input::FromSeat{*peer.person, command});
    outbox_.post_last({id, wire::encode(wire::Receipt{command.sequence, refusal})});
  }
  if (visit.step == step && !peer.within_rate(host_.now())) cut_off(id);
}

void Hub::handle(PeerId id, Peer& peer, const wire::Pong& /*pong*/) {
  if (!peer.within_rate(host_.now())) cut_off(id);
}

void Hub::admit(PeerId id, Peer& peer) {
  const wire::Hello hello = *peer.knocking;
  const input::Join join{hello.label, sha256(hello.token),
                         hello.simulated ? PersonKind::simulated : PersonKind::human};
  if (const std::optional<PersonId> known = session().find_token(join.token_hash)) {
    if (const std::optional<PeerId> older = peers_.of(*known)) dismiss(*older, Reason::replaced);
    feed(join);
    return welcome(id, *known);
  }
  if (!fault_.empty() || !peers_.may_guess(peer.address, host_.now())) return;
  if (!same_code(hello.code, stored_.info.code)) {
    peers_.note_wrong_guess(peer.address, host_.now());
    return dismiss(id, Reason::wrong_code);
  }
  const auto most = 2 * session().study().open_seats() + limits::extra_seats;
  if (session().complete() || std::ssize(session().visits()) >= most) return dismiss(id, Reason::closed);
  if (const std::string refusal = feed(join); !refusal.empty())
    return dismiss(id, Reason::seat_taken, refusal);
  welcome(id, session().find_token(join.token_hash).value());
}

void Hub::welcome(PeerId id, PersonId person) {
  peers_.find(id)->knocking.reset();
  peers_.seat(id, person);
  stale_.insert(person);
  awaited_.erase(person);
  const Visit& visit = session().visit(person);
  outbox_.post_first({id, wire::encode(wire::Welcome{visit.label, visit.sequence})});
  if (options_.auto_start && !session().started() && peers_.seated() >= session().study().open_seats()) {
    feed(input::Start{});
  }
}

void Hub::dismiss(PeerId id, Reason reason, const std::string& detail) {
  forget(id);
  outbox_.post_last({id, wire::encode(wire::Goodbye{reason, detail}), /*last=*/true});
}

void Hub::cut_off(PeerId id) {
  forget(id);
  host_.close(id);
}

void Hub::forget(PeerId id) {
  if (const Peer* peer = peers_.find(id); peer != nullptr && peer->person)
    feed(input::Disconnect{*peer->person});
  peers_.remove(id);
}

void Hub::watch_peers() {
  static const std::string ping = wire::encode(wire::ServerMessage(wire::Ping{}));
  const Millis time = host_.now();
  for (const PeerId id : peers_.ids()) {
    Peer* peer = peers_.find(id);
    if (peer == nullptr) continue;
    if (time - (peer->person ? peer->heard : peer->opened) > limits::silence) {
      cut_off(id);
    } else if (peer->knocking) {
      admit(id, *peer);
    } else if (time - std::max(peer->heard, peer->pinged) >= limits::ping_after) {
      peer->pinged = time;
      host_.send(id, ping);
    }
  }
}

}  // namespace ctlab
