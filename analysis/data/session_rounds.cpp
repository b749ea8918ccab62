#include "analysis/data/session_rounds.hpp"

namespace ctlab {

namespace {

Round round_of(const RoundRecord& record, const Study& study, const Payoffs& payoffs) {
  Round round{.group = std::to_string(record.group),
              .condition = study.conditions.at(record.condition).name,
              .practice = record.practice,
              .game = record.game,
              .people = record.participants,
              .kinds = record.kinds,
              .exchange = payoffs.exchanges.empty_index(),
              .withdrawn = record.withdrawn.proposer || record.withdrawn.responder,
              .period = record.period,
              .game_id = study.games.at(record.game).id,
              .agents = record.agents,
              .forfeited_by = record.forfeit.empty() ? std::nullopt : record.by};
  for (const MoveRecord& made : record.moves) {
    round.times[made.move.by] = {.milliseconds = made.response_ms, .interrupted = made.interrupted};
    if (const auto* exchange = std::get_if<Exchange>(&made.move.act.terms); exchange && !exchange->empty()) {
      round.offer = Offer::made;
      round.exchange = payoffs.exchanges.find(*exchange).value();
    }
  }
  const bool offered = round.offer == Offer::made;
  switch (record.fate) {
    case Fate::agreed:
    case Fate::rejected:
      if (offered) round.response = record.fate == Fate::agreed ? Response::accept : Response::reject;
      break;
    case Fate::timeout:
    case Fate::dropout:
      if (offered) round.response = record.fate == Fate::timeout ? Response::timeout : Response::dropout;
      if (!offered) round.offer = record.fate == Fate::timeout ? Offer::timeout : Offer::dropout;
      break;
    case Fate::no_offer:
      break;
  }
  return round;
}

}  // namespace

Rounds rounds_of(const StoredSession& stored, const SessionRecords& records, const std::string& source) {
  const Study& study = stored.session.study();
  Rounds data;
  data.sessions.push_back({.id = stored.info.id,
                           .source = source,
                           .kind = stored.kind(),
                           .study = study.name,
                           .study_hash = stored.info.study_hash,
                           .study_files = study.files,
                           .design = design_of(study)});
  for (const Game& game : study.games) data.games.push_back({game, solve(game)});
  for (const RoundRecord& record : records.rounds) {
    data.rounds.push_back(round_of(record, study, data.games.at(record.game).payoffs));
  }
  if (!records.complete) data.notes.push_back(incomplete_note(stored.info.id));
  return data;
}

}  // namespace ctlab
