#include "analysis/data/rounds.hpp"

namespace ctlab {

std::string incomplete_note(const std::string& session_id) {
  return "Session " + session_id + " is not complete; only the rounds that have ended are here.";
}

BySide<bool> participants_of(const Rounds& data, const Round& round) {
  const bool rehearsed =
      data.sessions[round.session].kind == SessionKind::simulated || round.both_simulated();
  const auto counts = [&](PersonKind kind) {
    return kind == PersonKind::human || (kind == PersonKind::simulated && rehearsed);
  };
  return {counts(round.kinds.proposer), counts(round.kinds.responder)};
}

BySide<bool> participants_of(const Rounds& data, const Negotiation& negotiation) {
  return participants_of(data, Round{.session = negotiation.session, .kinds = negotiation.kinds});
}

}  // namespace ctlab
