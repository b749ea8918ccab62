#include "tests/lab/transcript.hpp"

#include <fmt/format.h>

namespace ctlab::testing {

std::string transcript(const Session& session) {
  std::string text;
  for (const RoundRecord& round : records_of(session).rounds) {
    text += fmt::format("{} {} {} {} {} {} {} {} {}", round.group, round.period, round.game,
                        round.participants.proposer, round.participants.responder, name_of(round.fate),
                        round.scores.proposer, round.scores.responder, fmt::join(round.cell_order, ","));
    for (const MoveRecord& move : round.moves) text += encode_event(event::Acted{.move = move.move});
    text += "\n";
  }
  return text;
}

}  // namespace ctlab::testing
