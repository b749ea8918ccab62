// A session's log folded into plain rows, for export and analysis.
#pragma once

#include <string>
#include <vector>

#include "experiments/session/events.hpp"

namespace ctlab {

class Session;

struct MoveRecord {
  Move move;  ///< In the scenario's own terms, whatever the view.
  std::optional<BySide<Score>> offered;
  Millis at = 0;                      ///< The session's running time.
  std::optional<Millis> response_ms;  ///< On the client's clock.
  bool interrupted = false;           ///< The seat was offline for a part of the turn.
};

struct RoundRecord {
  int group = 0;  ///< From 1, as are period and pair.
  int period = 0;
  bool practice = false;
  int pair = 0;
  int condition = 0;  ///< Into Study::conditions.
  int game = 0;       ///< Into Study::games.
  BySide<std::string> participants;
  BySide<PersonKind> kinds;
  std::vector<Outcome> cell_order;
  Millis opened_at = 0;
  std::vector<MoveRecord> moves;
  Fate fate = Fate::no_offer;
  std::optional<Side> by;  ///< Who ran out of time, or left.
  BySide<Score> no_deal;
  BySide<Score> scores;
};

struct ParticipantRecord {
  std::string id;
  PersonKind kind = PersonKind::human;
  int group = 0;     ///< From 1.
  Score points = 0;  ///< Of the rounds that are not practice.
};

struct SessionRecords {
  bool complete = false;
  std::vector<ParticipantRecord> participants;  ///< In the order of their ids.
  std::vector<RoundRecord> rounds;              ///< Those that have ended, by group, period and pair.
};

[[nodiscard]] SessionRecords records_of(const Session& session);

}  // namespace ctlab
