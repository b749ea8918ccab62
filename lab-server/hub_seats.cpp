// The hub's dealings with seats that are in: their commands, screens and assets.
#include "experiments/session/screens.hpp"
#include "game/error.hpp"
#include "lab-server/hub.hpp"
#include "lab-server/limits.hpp"

namespace ctlab {

namespace {

const std::string* any_asset(const Study& study, const std::string& asset) {
  for (int condition = 0; condition < std::ssize(study.conditions); ++condition) {
    if (const std::string* bytes = asset_for(study, condition, asset)) return bytes;
  }
  return nullptr;
}

}  // namespace

void Hub::on_message(PeerId id, std::string_view text) {
  Peer* peer = peers_.find(id);
  if (peer == nullptr) return;
  peer->heard = host_.now();
  try {
    std::visit([&](const auto& message) { handle(id, *peer, message); }, wire::decode_client_message(text));
  } catch (const InputError& error) {
    dismiss(id, wire::Goodbye::Reason::bad_message, error.what());
  }
  carry_on();
}

void Hub::handle(PeerId id, Peer& peer, const wire::Command& command) {
  if (!peer.person) throw InputError("a command came before the welcome");
  const Visit& visit = session().visit(*peer.person);
  const std::pair before(visit.stage, visit.step);
  // During a fault it gets no receipt, so the client sends it again afterwards.
  if (fault_.empty()) {
    const std::string refusal = feed(input::FromSeat{*peer.person, command});
    outbox_.post_last({id, wire::encode(wire::Receipt{command.sequence, refusal})});
  }
  // The schedule bounds stages and acts. Pages can be turned back and forth for ever.
  const bool moved_on = visit.stage != before.first || (visit.round && visit.step != before.second);
  if (!moved_on && !peer.within_rate(host_.now())) cut_off(id);
}

void Hub::handle(PeerId id, Peer& peer, const wire::Pong& /*pong*/) {
  if (!peer.within_rate(host_.now())) cut_off(id);
}

void Hub::handle(PeerId id, Peer& peer, const wire::Fetch& fetch) {
  if (!peer.admitted()) throw InputError("a fetch came before the welcome");
  const Study& study = session().study();
  const std::string* bytes = peer.console
                                 ? any_asset(study, fetch.asset)
                                 : asset_for(study, wording_condition(session(), *peer.person), fetch.asset);
  wire::AssetPiece piece{fetch.asset, fetch.offset};
  if (bytes != nullptr && fetch.offset >= 0 && fetch.offset < std::ssize(*bytes)) {
    piece.size = std::ssize(*bytes);
    piece.bytes = bytes->substr(fetch.offset, limits::asset_piece_bytes);
    std::int64_t& fetched = peer.fetched[fetch.asset];
    fetched += std::ssize(piece.bytes);
    if (fetched > limits::fetches_of_an_asset * piece.size) return cut_off(id);
  } else if (!peer.within_rate(host_.now())) {
    return cut_off(id);
  }
  outbox_.post_last({id, wire::encode(std::move(piece))});
}

void Hub::compose_for_seats(std::vector<Letter>& letters) {
  stale_.merge(stored_.session.take_changed());
  for (const PersonId person : std::exchange(stale_, {})) {
    const std::optional<PeerId> id = peers_.of(person);
    if (!id) continue;
    const std::optional<int> condition = wording_condition(session(), person);
    if (Peer& peer = *peers_.find(*id); !peer.wording || *peer.wording != condition) {
      peer.wording = condition;
      letters.push_back({*id, wire::encode(wording_of(session().study(), condition))});
    }
    wire::Screen screen = screen_of(session(), person, now());
    screen.paused |= !fault_.empty();
    letters.push_back({*id, wire::encode(std::move(screen))});
  }
}

}  // namespace ctlab
