// The hub's dealings with consoles.
#include "experiments/session/orders.hpp"
#include "experiments/session/overview.hpp"
#include "experiments/study/sha256.hpp"
#include "game/error.hpp"
#include "lab-server/hub.hpp"

namespace ctlab {

namespace {

constexpr Millis overview_interval = 1000;
constexpr Millis mirror_interval = 200;

Console& console_of(Peer& peer) {
  if (!peer.console) throw InputError("only a console may send that");
  return *peer.console;
}

}  // namespace

void Hub::handle(PeerId id, Peer& peer, const wire::ConsoleHello& hello) {
  if (greeted(id, peer, hello.wire, hello.session)) knock(id, peer, hello);
}

void Hub::admit(PeerId id, Peer& peer, const wire::ConsoleHello& hello) {
  if (!peers_.may_guess(peer.address, host_.now())) return;
  const std::string hash = sha256(hello.secret);
  // The option too, so that the console opens on a full disk, where the key could not be stored.
  if (hash != options_.secret_hash && !session().opens_console(hash)) {
    peers_.note_wrong_guess(peer.address, host_.now());
    return dismiss(id, wire::Goodbye::Reason::wrong_code, "that is not the console's secret");
  }
  peer.knocking.reset();
  peers_.make_console(id);
  outbox_.post_first({id, wire::encode(wire::Welcome{"console", 0, stored_.info.id})});
  next_overview_ = 0;
}

void Hub::handle(PeerId id, Peer& peer, const wire::Order& order) {
  console_of(peer);
  const std::string refusal = obey(order);
  outbox_.post_last({id, wire::encode(wire::Receipt{order.sequence, refusal})});
  if (!peer.within_rate(host_.now())) cut_off(id);
}

void Hub::handle(PeerId id, Peer& peer, const wire::Watch& watch) {
  console_of(peer) = {.watching = watch.seat};
  next_mirror_ = 0;
  if (!peer.within_rate(host_.now())) cut_off(id);
}

std::string Hub::obey(const wire::Order& order) {
  std::string refusal = feed(order);
  follow_tokens();
  next_overview_ = next_mirror_ = 0;
  return refusal;
}

void Hub::follow_tokens() {
  std::vector<std::pair<PeerId, std::optional<PersonId>>> changes;
  for (const PeerId id : peers_.ids()) {
    const Peer& peer = *peers_.find(id);
    if (!peer.person || session().visit(*peer.person).token_hash == peer.token_hash) continue;
    changes.emplace_back(id, session().find_token(peer.token_hash));
    peers_.unseat(id);
  }
  for (const auto& [id, person] : changes) {
    if (person) {
      welcome(id, *person);
    } else {
      dismiss(id, wire::Goodbye::Reason::replaced);
    }
  }
}

void Hub::compose_for_consoles(std::vector<Letter>& letters) {
  if (peers_.consoles().empty()) return;
  if (host_.now() >= next_overview_) {
    next_overview_ = host_.now() + overview_interval;
    wire::Overview overview = overview_of(session(), now());
    overview.code = stored_.info.code;
    overview.fault = fault_;
    const std::string text = wire::encode(std::move(overview));
    for (const PeerId id : peers_.consoles()) letters.push_back({id, text});
  }
  if (host_.now() < next_mirror_) return;
  next_mirror_ = host_.now() + mirror_interval;
  for (const PeerId id : peers_.consoles()) {
    Console& console = *peers_.find(id)->console;
    const std::optional<PersonId> person = find_person(session(), console.watching);
    if (!person) continue;
    // Compared at a fixed time, so that a countdown alone is no change.
    std::string text = wire::encode(mirror_of(session(), *person, 0));
    if (text == console.mirrored) continue;
    console.mirrored = std::move(text);
    letters.push_back({id, wire::encode(mirror_of(session(), *person, now()))});
  }
}

}  // namespace ctlab
