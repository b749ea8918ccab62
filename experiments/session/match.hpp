// One pair's round in a session.
#pragma once

#include "experiments/session/records.hpp"
#include "game/lens.hpp"

namespace ctlab {

struct Match {
  Bargain bargain;
  Lens lens;
  int group = 0;
  int period = 0;  ///< Into the group's periods.
  int pair = 0;
  BySide<PersonId> persons;
  BySide<PersonId> authors;  ///< The same, unless a stand-in took over after that side's last move.
  bool taken_over = false;
  std::string forfeit;  ///< Why an agent forfeited it, if one did.
  Millis opened_at = 0;
  std::vector<MoveRecord> moves;
  std::vector<TraceRecord> traces;
  /// These two are the log's, which a later change to the solver cannot alter.
  BySide<Score> no_deal;
  std::optional<BySide<Score>> scores;

  [[nodiscard]] Side side_of(PersonId person) const {
    return persons.proposer == person ? Side::proposer : Side::responder;
  }
};

}  // namespace ctlab
