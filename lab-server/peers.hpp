// The open connections: whose they are, whether they are alive, and whether they keep within the limits.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "experiments/session/events.hpp"
#include "formats/wire/messages.hpp"
#include "lab-server/host.hpp"
#include "lab-server/limits.hpp"

namespace ctlab {

struct Console {
  std::string watching;
  std::string mirrored;  ///< The last mirror sent.
};

struct Peer {
  std::string address;
  Millis opened = 0;
  Millis heard = 0;
  Millis pinged = 0;
  limits::Meter idle_messages;

  std::optional<wire::Greeting> knocking;  ///< A greeting that waits for its turn.
  std::optional<Console> console;
  std::optional<PersonId> person;
  std::string token_hash;
  std::optional<std::optional<int>> wording;  ///< The condition whose wording it has been sent.

  std::map<std::string, std::int64_t> fetched;  ///< Bytes, by asset.

  [[nodiscard]] bool admitted() const { return person || console; }
  /// Counts a message that moved nothing on. False once there have been too many.
  [[nodiscard]] bool within_rate(Millis now) { return idle_messages.allows(limits::idle_messages, now); }
};

class Peers {
 public:
  void add(PeerId id, std::string address, Millis now);
  void remove(PeerId id);
  [[nodiscard]] Peer* find(PeerId id);
  [[nodiscard]] std::vector<PeerId> ids() const;

  void seat(PeerId id, PersonId person);
  void unseat(PeerId id);
  [[nodiscard]] std::optional<PeerId> of(PersonId person) const;
  [[nodiscard]] int seated() const { return static_cast<int>(by_person_.size()); }

  void make_console(PeerId id);
  [[nodiscard]] const std::set<PeerId>& consoles() const { return consoles_; }

  /// Guesses are slowed by address: after a wrong one, the next from there waits.
  [[nodiscard]] bool may_guess(const std::string& address, Millis now);
  void note_wrong_guess(const std::string& address, Millis now);

 private:
  std::map<PeerId, Peer> peers_;
  std::unordered_map<PersonId, PeerId> by_person_;
  std::set<PeerId> consoles_;
  std::map<std::string, Millis> next_guess_;
};

}  // namespace ctlab
