// One person's way through a session.
#pragma once

#include <string>

#include "experiments/session/events.hpp"

namespace ctlab {

struct Visit {
  std::string label;
  std::string token_hash;
  PersonKind kind = PersonKind::human;
  bool played_by_server = false;
  bool online = false;
  std::int64_t sequence = 0;  ///< Of the last command that counted.

  std::string id;            ///< In the research data; it says nothing of the seat. Empty without a group.
  std::optional<int> group;  ///< None in the lobby, and for an extra.
  int stage = 0;             ///< Into the group's itinerary.
  std::optional<RoundId> round;
  bool sitting_out = false;
  Score points = 0;

  int step = 0;
  Millis step_began = 0;
  std::optional<Millis> deadline;
  bool interrupted = false;  ///< Offline at some time during this step.
};

}  // namespace ctlab
