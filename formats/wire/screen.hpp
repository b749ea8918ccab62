// What a seat shows. The server sends the whole screen whenever any of it changes.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "game/view.hpp"

namespace ctlab {

using Millis = std::int64_t;

namespace wire {

/// Before the session starts.
struct LobbyPage {
  bool operator==(const LobbyPage&) const = default;
};

struct WaitPage {
  enum class Reason {
    others,  ///< For the rest of the group to be ready.
    bye,     ///< This participant sits out the period.
    spare,   ///< The session started without this participant.
  };
  Reason reason = Reason::others;
  bool operator==(const WaitPage&) const = default;
};
constexpr auto names(WaitPage::Reason /*unused*/) { return words("others", "bye", "spare"); }

/// A bargain, from its first turn to its result. Once the view has an ending, `Continue` leaves it.
struct RoundPage {
  int period = 1;  ///< From 1; practice periods are counted apart.
  int periods = 1;
  bool practice = false;
  bool confirm = false;  ///< Ask "are you sure?" before sending an act.
  bool history = true;   ///< Show the list of this round's messages.
  View view;
  bool operator==(const RoundPage&) const = default;
};

/// The last screen.
struct EndPage {
  bool complete = false;  ///< Everybody else has finished too.
  bool operator==(const EndPage&) const = default;
};

using Page = std::variant<LobbyPage, WaitPage, RoundPage, EndPage>;

struct Screen {
  /// Changes with each new page or turn. A command names the step that it answers, so a late one is refused.
  int step = 0;
  Page page;
  std::optional<Millis> time_left;  ///< When the screen was sent. It stands still during a pause.
  bool paused = false;
  std::optional<Score> total;  ///< Points so far, unless the condition hides them.
  bool operator==(const Screen&) const = default;
};

}  // namespace wire
}  // namespace ctlab
