#include "experiments/session/phases.hpp"

#include <algorithm>

#include "experiments/session/flow.hpp"
#include "game/priorities.hpp"

namespace ctlab {

namespace {

using wire::Phase;

/// What a side goes through by itself, in order.
constexpr std::array solitary_phases{Phase::mood, Phase::elicitation, Phase::preparation};

/// The first that applies, from the solitary phase in this place on.
Phase phase_from(std::size_t place, const Condition& condition, const Visit& visit, Side side) {
  const std::array applies{condition.affect.mood, condition.elicitation[side], condition.adviser[side]};
  for (std::size_t next = place; next < applies.size() && !visit.only_plays(); ++next) {
    if (applies.at(next)) return solitary_phases.at(next);
  }
  // A table has no topics to rank.
  return condition.advised() && condition.view != ViewKind::table ? Phase::exploration : Phase::bidding;
}

void open_for_both(Transaction& transaction, RoundId round, Phase phase) {
  for (const Side side : both_sides) transaction.emit(event::PhaseOpened{round, side, phase});
  advance_phases(transaction, round);
}

}  // namespace

Phase first_phase(const Condition& condition, const Visit& visit, Side side) {
  return phase_from(0, condition, visit, side);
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
  if (open_query(match.bargain.asides(), answer.side) != nullptr)
    transaction.emit(event::Said{round, answer.side, Verdict{Verdict::Choice::skipped}});
  transaction.emit(answer, stamp);

  const bool both = match.both_in(phase) && match.answered[other(answer.side)];
  if (const auto* solitary = std::ranges::find(solitary_phases, phase); solitary != solitary_phases.end()) {
    const Session& session = transaction.session();
    const Phase next = phase_from(solitary - solitary_phases.begin() + 1, session.condition_of(match),
                                  session.visit(match.persons[answer.side]), answer.side);
    transaction.emit(event::PhaseOpened{round, answer.side, next});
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
  if (match.bargain.deal() && transaction.session().condition_of(match).advised())
    return open_for_both(transaction, round, Phase::search);
  close_round(transaction, round, match.bargain.fate().value());
}

void age_advice(Transaction& transaction) {
  constexpr Millis renewals_in_time_limit = 10;
  const Session& session = transaction.session();
  for (const auto& [deadline, person] : session.deadlines()) {
    const Match* match = session.open_match(session.visit(person));
    if (match == nullptr || !match->deadline()) continue;
    const Side side = match->side_of(person);
    if (match->advice[side] && match->advised_at[side] &&
        transaction.now() - *match->advised_at[side] >=
            match->bargain.procedure().time_limit / renewals_in_time_limit)
      transaction.emit(event::AdviceAged{*session.visit(person).round, side});
  }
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
