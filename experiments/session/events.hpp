// The facts that a session's log holds. Session files store them, so each keeps its name and meaning for
// good.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "experiments/schedule/schedule.hpp"
#include "game/scenario.hpp"

namespace ctlab {

/// Persons and rounds are numbered from 0 in the order in which the log first names them.
using PersonId = int;
using RoundId = int;

enum class PersonKind {
  human,
  simulated,
  stand_in,  ///< Plays for somebody who left; its moves are nobody's choice.
};
constexpr auto names(PersonKind /*unused*/) { return words("human", "simulated", "stand-in"); }

namespace event {

struct Joined {
  PersonId person = 0;
  std::string label;
  std::string token_hash;  ///< Empty for one whom the server plays.
  PersonKind kind = PersonKind::human;
};

struct Presence {
  PersonId person = 0;
  bool online = false;
};

/// Somebody else took the label of a person who had left the lobby.
struct Unseated {
  PersonId person = 0;
};

/// The server lost every connection: it was restarted, or could not write for a while.
struct Restarted {
  std::string cause;
};

struct Started {
  Schedule schedule;
  std::vector<PersonId> occupants;  ///< By slot.
};

/// The group's next period begins. Its rounds follow.
struct PeriodOpened {
  int group = 0;
};

struct RoundOpened {
  RoundId round = 0;
  int group = 0;
  int pair = 0;
  std::string game;
  BySide<PersonId> persons;
  BySide<Score> no_deal;
  std::vector<Outcome> cell_order;
};

struct Acted {
  RoundId round = 0;
  Move move;
  std::optional<BySide<Score>> offered;  ///< The scores of an offer.
  std::optional<Millis> response_ms;
};

struct RoundClosed {
  RoundId round = 0;
  Fate fate = Fate::no_offer;
  std::optional<Side> by;
  BySide<Score> scores;
};

/// A person leaves a screen for the next.
struct Advanced {
  enum class Cause { continued, timeout };
  PersonId person = 0;
  Cause cause = Cause::continued;
};
constexpr auto names(Advanced::Cause /*unused*/) { return words("continued", "timeout"); }

struct Completed {};

}  // namespace event

using Event = std::variant<event::Joined, event::Presence, event::Unseated, event::Restarted, event::Started,
                           event::PeriodOpened, event::RoundOpened, event::Acted, event::RoundClosed,
                           event::Advanced, event::Completed>;

/// The seat's command that caused an event.
struct Stamp {
  PersonId person = 0;
  std::int64_t sequence = 0;
};

struct Entry {
  Millis at = 0;  ///< The session's running time.
  Event event;
  std::optional<Stamp> stamp;
};

/// A JSON object whose "type" names the event.
[[nodiscard]] std::string encode_event(const Event& event);
[[nodiscard]] Event decode_event(std::string_view text);

}  // namespace ctlab
