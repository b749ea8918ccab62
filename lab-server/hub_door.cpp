// How connections come in and go: greeting, heartbeat and farewell.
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

void check_name(std::string_view key, const std::string& name) {
  const bool control =
      std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
  if (name.size() > limits::label_bytes || control)
    throw InputError(fmt::format(R"("{}" must be one line of at most {} bytes)", key, limits::label_bytes));
}

void check_hello(const wire::Hello& hello) {
  check_name("label", hello.label);
  check_name("outside_id", hello.outside_id);
  check_name("agent", hello.agent);
  if (hello.token.size() < limits::shortest_token || hello.token.size() > limits::longest_token) {
    throw InputError(fmt::format(R"("token" must be a random text of {} to {} bytes)", limits::shortest_token,
                                 limits::longest_token));
  }
}

PersonKind kind_of_seat(const wire::Hello& hello) {
  if (!hello.agent.empty()) return PersonKind::agent;
  return hello.simulated ? PersonKind::simulated : PersonKind::human;
}

}  // namespace

void Hub::on_open(PeerId id, std::string address) { peers_.add(id, std::move(address), host_.now()); }

void Hub::on_close(PeerId id) {
  forget(id);
  carry_on();
}

void Hub::handle(PeerId id, Peer& peer, const wire::Hello& hello) {
  if (!greeted(id, peer, hello.wire, hello.session)) return;
  check_hello(hello);
  knock(id, peer, hello);
}

bool Hub::greeted(PeerId id, const Peer& peer, int version, const std::string& session_id) {
  if (peer.admitted() || peer.knocking) throw InputError("a connection says hello only once");
  if (version != wire::version) {
    dismiss(id, Reason::wrong_version,
            fmt::format("the server speaks version {} of the protocol, not {}", wire::version, version));
    return false;
  }
  if (session_id.empty() || session_id == stored_.info.id) return true;
  dismiss(id, Reason::closed, "that session is over, and the server now runs another");
  return false;
}

void Hub::knock(PeerId id, Peer& peer, const wire::Greeting& greeting) {
  peer.knocking = greeting;
  std::visit([&](const auto& hello) { admit(id, peer, hello); }, greeting);
}

void Hub::admit(PeerId id, Peer& peer, const wire::Hello& hello) {
  const input::Join join{hello.label.empty() ? hello.outside_id : hello.label, sha256(hello.token),
                         kind_of_seat(hello), hello.outside_id, hello.agent};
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
    return dismiss(id, hello.agent.empty() ? Reason::seat_taken : Reason::closed, refusal);
  welcome(id, session().find_token(join.token_hash).value());
}

void Hub::welcome(PeerId id, PersonId person) {
  const Visit& visit = session().visit(person);
  Peer& peer = *peers_.find(id);
  peer.knocking.reset();
  peer.token_hash = visit.token_hash;
  peer.wording.reset();
  peers_.seat(id, person);
  stale_.insert(person);
  awaited_.erase(person);
  outbox_.post_first({id, wire::encode(wire::Welcome{visit.label, visit.sequence(), stored_.info.id})});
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
    if (time - (peer->admitted() ? peer->heard : peer->opened) > limits::silence) {
      cut_off(id);
    } else if (peer->knocking) {
      knock(id, *peer, wire::Greeting(*peer->knocking));
    } else if (time - std::max(peer->heard, peer->pinged) >= limits::ping_after) {
      peer->pinged = time;
      host_.send(id, ping);
    }
  }
}

}  // namespace ctlab
