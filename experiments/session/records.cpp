#include "experiments/session/records.hpp"

#include <algorithm>

#include "experiments/session/session.hpp"

namespace ctlab {

namespace {

RoundRecord round_record(const Session& session, const Match& match) {
  const Period& period = session.period_of(match);
  RoundRecord round{.group = match.group + 1,
                    .period = period.number,
                    .practice = period.practice,
                    .pair = match.pair + 1,
                    .condition = period.condition,
                    .game = period.pairs[match.pair].game,
                    .cell_order = match.lens.cell_order,
                    .opened_at = match.opened_at,
                    .moves = match.moves,
                    .fate = *match.bargain.fate(),
                    .by = match.bargain.abandoned_by(),
                    .no_deal = match.no_deal,
                    .scores = *match.scores};
  for (const Side side : both_sides) {
    round.participants[side] = session.visit(match.persons[side]).id;
    round.kinds[side] = session.visit(match.persons[side]).kind;
  }
  return round;
}

}  // namespace

SessionRecords records_of(const Session& session) {
  SessionRecords records{.complete = session.complete()};
  for (const Visit& visit : session.visits()) {
    if (visit.group) records.participants.push_back({visit.id, visit.kind, *visit.group + 1, visit.points});
  }
  std::ranges::sort(records.participants, {},
                    [](const ParticipantRecord& person) { return std::pair(person.id.size(), person.id); });

  std::vector<const Match*> ended;
  for (const Match& match : session.matches()) {
    if (match.scores) ended.push_back(&match);
  }
  std::ranges::sort(ended, {},
                    [](const Match* match) { return std::tuple(match->group, match->period, match->pair); });
  for (const Match* match : ended) records.rounds.push_back(round_record(session, *match));
  return records;
}

}  // namespace ctlab
