#include "experiments/session/phases.hpp"

#include "experiments/session/flow.hpp"
#include "game/priorities.hpp"

namespace ctlab {

namespace {

using wire::Phase;

/// A table has no topics to rank.
Phase after_preparation(const Condition& condition) {
  return condition.advised() && condition.view != ViewKind::table ? Phase::exploration : Phase::bidding;
}

const Condition& condition_in(const Session& session, const Match& match) {
  return session.study().conditions[session.period_of(match).condition];
}

void open_for_both(Transaction& transaction, RoundId round, Phase phase) {
  for (const Side side : both_sides) transaction.emit(event::PhaseOpened{round, side, phase});
  advance_phases(transaction, round);
}

}  // namespace

Phase first_phase(const Condition& condition, const Visit& visit, Side side) {
  return condition.adviser[side] && !visit.only_plays() ? Phase::preparation : after_preparation(condition);
}

void advance_phases(Transaction& transaction, RoundId round) {
  const Session& session = transaction.session();
  const Match& match = session.match(round);
  for (const Side side : both_sides) {
    if (!match.asks(side) || !session.visit(match.persons[side]).only_plays()) continue;
    if (match.phases[side] == Phase::exploration)
      transaction.emit(event::Said{round, side, true_priorities(match.view(side))});
    answer_phase(transaction, {round, side, true});
  }
}

void answer_phase(Transaction& transaction, const event::PhaseAnswered& answer, std::optional<Stamp> stamp) {
  const RoundId round = answer.round;
  const Match& match = transaction.session().match(round);
  const Phase phase = match.phases[answer.side];
  // Whoever says nothing in time has stated no priorities, and still hears the other's.
  if (phase == Phase::exploration &&
      latest_remark<Priorities>(match.bargain.asides(), answer.side) == nullptr)
    transaction.emit(event::Said{round, answer.side, Priorities{}});
  transaction.emit(answer, stamp);

  const bool both = match.both_in(phase) && match.answered[other(answer.side)];
  if (phase == Phase::preparation) {
    transaction.emit(event::PhaseOpened{round, answer.side,
                                        after_preparation(condition_in(transaction.session(), match))});
    advance_phases(transaction, round);
  } else if (phase == Phase::exploration) {
    if (both) open_for_both(transaction, round, Phase::bidding);
  } else if (!answer.agree) {
    keep_deal(transaction, round);
  } else if (phase == Phase::closing && both) {
    close_round(transaction, round, Fate::agreed, std::nullopt, wire::Closing::taken);
  }
}

void end_bidding(Transaction& transaction, RoundId round) {
  const Match& match = transaction.session().match(round);
  if (match.bargain.deal() && condition_in(transaction.session(), match).advised())
    return open_for_both(transaction, round, Phase::search);
  close_round(transaction, round, match.bargain.fate().value());
}

void end_search(Transaction& transaction, RoundId round, std::optional<Outcome> better) {
  if (!better) return close_round(transaction, round, Fate::agreed, std::nullopt, wire::Closing::none_found);
  const Scenario& scenario = transaction.session().match(round).bargain.scenario();
  transaction.emit(event::ClosingOffered{round, scenario.terms(*better), scenario.scores(*better)});
  open_for_both(transaction, round, Phase::closing);
}

void keep_deal(Transaction& transaction, RoundId round) {
  const bool offered = transaction.session().match(round).closing_offer.has_value();
  close_round(transaction, round, Fate::agreed, std::nullopt,
              offered ? wire::Closing::declined : wire::Closing::not_searched);
}

}  // namespace ctlab
