#include "lab-server/peers.hpp"

#include <algorithm>

#include "lab-server/limits.hpp"

namespace ctlab {

void Peers::add(PeerId id, std::string address, Millis now) {
  peers_[id] = {.address = std::move(address), .opened = now, .heard = now};
}

void Peers::remove(PeerId id) {
  unseat(id);
  consoles_.erase(id);
  peers_.erase(id);
}

Peer* Peers::find(PeerId id) {
  const auto found = peers_.find(id);
  return found == peers_.end() ? nullptr : &found->second;
}

std::vector<PeerId> Peers::ids() const {
  std::vector<PeerId> all;
  all.reserve(peers_.size());
  for (const auto& [id, peer] : peers_) all.push_back(id);
  return all;
}

void Peers::seat(PeerId id, PersonId person) {
  peers_.at(id).person = person;
  by_person_[person] = id;
}

void Peers::unseat(PeerId id) {
  Peer* peer = find(id);
  if (peer == nullptr || !peer->person) return;
  by_person_.erase(*peer->person);
  peer->person.reset();
}

void Peers::make_console(PeerId id) {
  peers_.at(id).console.emplace();
  consoles_.insert(id);
}

std::optional<PeerId> Peers::of(PersonId person) const {
  const auto found = by_person_.find(person);
  if (found == by_person_.end()) return std::nullopt;
  return found->second;
}

bool Peers::may_guess(const std::string& address, Millis now) {
  std::erase_if(next_guess_, [&](const auto& entry) { return entry.second <= now; });
  return !next_guess_.contains(address);
}

void Peers::note_wrong_guess(const std::string& address, Millis now) {
  next_guess_[address] = now + limits::wrong_code_delay;
}

}  // namespace ctlab
