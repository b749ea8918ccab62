#include "experiments/session/records.hpp"

#include <algorithm>
#include <cstring>

#include "experiments/session/labels.hpp"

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
                    .scores = *match.scores,
                    .forfeit = match.forfeit,
                    .progress = match.bargain.progress(),
                    .advised = match.advised,
                    .delegated = match.delegated,
                    .asides = labelled_asides(match),
                    .phases = match.answers,
                    .closing_offer = match.closing_offer,
                    .closing = match.closing};
  round.taken_over = match.taken_over;
  for (const Side side : both_sides) {
    const Visit& author = session.visit(match.authors[side]);
    round.participants[side] = author.id;
    round.kinds[side] = author.kind;
    round.agents[side] = author.agent;
    round.withdrawn[side] = author.withdrawn;
  }
  round.traces = match.traces;
  const auto translate = [&](Terms& terms) {
    if (std::holds_alternative<Cell>(terms))
      terms = match.lens.translate(match.bargain, {ActKind::offer, terms}).terms;
  };
  for (TraceRecord& traced : round.traces) translate(traced.trace.terms);
  for (MoveRecord& made : round.moves) {
    if (made.counsel && made.counsel->bid) translate(made.counsel->bid->terms);
  }
  if (const auto deal = match.bargain.deal()) round.deal = match.bargain.scenario().terms(*deal);
  return round;
}

std::vector<RoundRecord> round_records(const Session& session) {
  std::vector<const Match*> ended;
  for (const Match& match : session.matches()) {
    if (match.scores) ended.push_back(&match);
  }
  std::ranges::sort(ended, {},
                    [](const Match* match) { return std::tuple(match->group, match->period, match->pair); });
  std::vector<RoundRecord> rounds;
  rounds.reserve(ended.size());
  for (const Match* match : ended) rounds.push_back(round_record(session, *match));
  return rounds;
}

ParticipantRecord participant_record(const Session& session, const Visit& visit) {
  ParticipantRecord record{.id = visit.id,
                           .kind = visit.kind,
                           .group = *visit.group + 1,
                           .points = visit.ledger.points(),
                           .outcome = session.outcome(visit),
                           .withdrawn = visit.withdrawn,
                           .replaces = visit.replaces,
                           .moved_on = visit.moved_on,
                           .sheets = visit.sheets,
                           .agent = visit.agent};
  for (const Period& period : session.schedule().groups[*visit.group].periods) {
    if (record.conditions.empty() || record.conditions.back() != period.condition)
      record.conditions.push_back(period.condition);
  }
  return record;
}

PaymentRecord payment_record(const Session& session, const Visit& visit) {
  return {.label = visit.label,
          .outside_id = visit.outside_id,
          .participant = visit.id,
          .kind = visit.kind,
          .outcome = session.outcome(visit),
          .ledger = visit.ledger,
          .seed = session.pay_seed(visit),
          .payment = visit.payment ? *visit.payment : session.payment_due(visit),
          .settled = visit.payment.has_value()};
}

}  // namespace

SessionRecords records_of(const Session& session) {
  SessionRecords records{.complete = session.complete(), .rounds = round_records(session)};
  for (const Visit& visit : session.visits()) {
    if (visit.group) records.participants.push_back(participant_record(session, visit));
    if (session.study().payment && !visit.only_plays() && (visit.group || visit.payment)) {
      records.payments.push_back(payment_record(session, visit));
    }
  }
  std::ranges::sort(records.participants, label_before, &ParticipantRecord::id);
  std::ranges::stable_sort(records.payments, label_before, &PaymentRecord::label);
  for (const auto& [at, ordered] : session.interventions()) {
    records.interventions.push_back(
        {at, ordered.order, ordered.person ? session.visit(*ordered.person).id : ""});
  }
  return records;
}

bool label_before(const std::string& left, const std::string& right) {
  return strverscmp(left.c_str(), right.c_str()) < 0;
}

}  // namespace ctlab
