#include "experiments/session/flow.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/session/phases.hpp"
#include "game/random.hpp"

namespace ctlab {

namespace {

bool ready_for_next_period(const Session& session, int group) {
  return has_periods_left(session, group) &&
         std::ranges::all_of(session.schedule().groups[group].slots, [&](int slot) {
           const Visit& visit = session.visit(session.occupant(slot));
           const Stage& stage = session.stage_of(visit);
           return visit.left || (stage.kind == Stage::Kind::period &&
                                 stage.period == session.progress(group).periods_opened);
         });
}

void close_if_deserted(Transaction& transaction, RoundId round) {
  const Session& session = transaction.session();
  for (const Side side : both_sides) {
    if (session.visit(session.match(round).persons[side]).left)
      return close_round(transaction, round, Fate::dropout, side);
  }
}

void open_period(Transaction& transaction, int group) {
  const Session& session = transaction.session();
  const int index = session.progress(group).periods_opened;
  const Period& period = session.schedule().groups[group].periods[index];
  transaction.emit(event::PeriodOpened{group});
  for (int pair = 0; pair < std::ssize(period.pairs); ++pair) {
    const Pairing& pairing = period.pairs[pair];
    const Scenario& scenario = *session.scenario(pairing.game);
    event::RoundOpened opened{
        .round = static_cast<RoundId>(session.matches().size()),
        .group = group,
        .pair = pair,
        .game = session.study().game_id(pairing.game),
        .persons = {session.occupant(pairing.slots.proposer), session.occupant(pairing.slots.responder)},
        .no_deal = scenario.no_deal()};
    const Condition& condition = session.study().conditions[period.condition];
    for (const Side side : both_sides)
      opened.phases[side] = first_phase(condition, session.visit(opened.persons[side]), side);
    if (condition.view == ViewKind::table) {
      opened.cell_order = Random(derive(session.seed(), "cell order", group, index, pair))
                              .permutation(scenario.outcome_count());
    }
    transaction.emit(opened);
    close_if_deserted(transaction, opened.round);
    advance_phases(transaction, opened.round);
  }
}

bool group_has_finished(const Session& session, const Group& group) {
  return std::ranges::none_of(
      group.slots, [&](int slot) { return session.under_way(session.visit(session.occupant(slot))); });
}

PersonId add_computer(Transaction& transaction, PersonKind kind, int slot, const std::string& agent) {
  const auto person = static_cast<PersonId>(transaction.session().visits().size());
  transaction.emit(event::Joined{.person = person,
                                 .label = name_of(kind) + "-" + std::to_string(slot + 1),
                                 .kind = kind,
                                 .agent = agent});
  return person;
}

/// An outside program may say anything, at any length.
std::string as_one_line(const std::string& reason) {
  constexpr std::size_t max_reason_bytes = 500;
  std::string line = reason.substr(0, max_reason_bytes);
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return line.empty() ? "no reason given" : line;
}

}  // namespace

bool has_periods_left(const Session& session, int group) {
  return !session.curtailed() &&
         session.progress(group).periods_opened < std::ssize(session.schedule().groups[group].periods);
}

void start_session(Transaction& transaction) {
  const Session& session = transaction.session();
  event::Started started{make_schedule(session.study(), session.lobby(), session.seed())};
  for (const Slot& slot : started.schedule.slots) {
    const PersonKind kind = slot.agent.empty() ? PersonKind::simulated : PersonKind::agent;
    const int number = static_cast<int>(started.occupants.size());
    started.occupants.push_back(slot.label.empty() ? add_computer(transaction, kind, number, slot.agent)
                                                   : session.find_label(slot.label).value());
  }
  transaction.emit(std::move(started));
  for (const std::string& extra : session.lobby()) {
    leave(transaction, session.find_label(extra).value(), wire::EndPage::Reason::extra);
  }
  for (int group = 0; group < std::ssize(session.schedule().groups); ++group) settle(transaction, group);
}

void make_move(Transaction& transaction, RoundId round, const Move& move, std::optional<Millis> response_ms,
               std::optional<Stamp> stamp) {
  const Bargain& bargain = transaction.session().match(round).bargain;
  event::Acted acted{.round = round, .move = move, .response_ms = response_ms};
  if (move.act.has_terms())
    acted.offered = bargain.scenario().scores(bargain.scenario().find(move.act.terms));
  transaction.emit(acted, stamp);
  if (bargain.fate()) end_bidding(transaction, round);
}

void close_round(Transaction& transaction, RoundId round, Fate fate, std::optional<Side> by,
                 wire::Closing closing) {
  const Session& session = transaction.session();
  const Match& match = session.match(round);
  event::RoundClosed closed{.round = round, .fate = fate, .by = by, .closing = closing};
  closed.scores = match.scores_after(closed, transaction.now());
  transaction.emit(closed);
  for (const Side side : both_sides) {
    const PersonId person = match.persons[side];
    const Visit& visit = session.visit(person);
    if (visit.round != round) continue;
    if (visit.played_by_server) {
      transaction.emit(event::Advanced{person});
    } else if (visit.guest() && !visit.online && !visit.left) {
      // Its partner would wait for a result that nobody reads.
      transaction.emit(event::Advanced{person, event::Advanced::Cause::timeout});
    }
  }
}

void note_failure(Transaction& transaction, PersonId person, const std::string& reason) {
  transaction.emit(event::AgentFailed{person, as_one_line(reason)});
}

void forfeit(Transaction& transaction, PersonId person, const std::string& reason,
             std::optional<Stamp> stamp) {
  const Session& session = transaction.session();
  const RoundId round = session.visit(person).round.value();
  transaction.emit(event::AgentFailed{person, as_one_line(reason), round}, stamp);
  close_round(transaction, round, Fate::dropout, session.match(round).side_of(person));
}

void settle(Transaction& transaction, int group) {
  const Session& session = transaction.session();
  while (ready_for_next_period(session, group)) open_period(transaction, group);
  for (const int slot : session.schedule().groups[group].slots) {
    const Visit& visit = session.visit(session.occupant(slot));
    if (!visit.payment && session.outcome(visit)) settle_payment(transaction, session.occupant(slot));
  }
  const auto finished = [&](const Group& each) { return group_has_finished(session, each); };
  const std::vector<Group>& groups = session.schedule().groups;
  if (!session.complete() && finished(groups[group]) && std::ranges::all_of(groups, finished)) {
    transaction.emit(event::Completed{});
  }
}

void push_on(Transaction& transaction, PersonId person, event::Advanced::Cause cause) {
  const Visit& visit = transaction.session().visit(person);
  if (const Match* match = transaction.session().open_match(visit)) {
    if (const Side side = match->side_of(person); match->asks(side))
      return answer_phase(transaction, {*visit.round, side, false, cause});
    if (const auto last = match->deadline(); last && *last <= visit.deadline && *last <= transaction.now())
      return close_round(transaction, *visit.round, Fate::deadline);
    if (const Side side = match->side_of(person); match->delegated[side] && !match->awaits_assistant(side))
      return transaction.emit(event::Said{*visit.round, side, Verdict{}});
    if (!visit.agent.empty() && cause == event::Advanced::Cause::timeout) {
      if (visit.guest() && !visit.online) return forfeit(transaction, person, "not connected");
      const double seconds = static_cast<double>(visit.deadline.value() - visit.since) / 1000;
      return forfeit(transaction, person, fmt::format("no answer within {:g} s", seconds));
    }
    close_round(transaction, *visit.round, Fate::timeout, match->bargain.turn());
  } else {
    transaction.emit(event::Advanced{person, cause});
  }
}

void leave(Transaction& transaction, PersonId person, wire::EndPage::Reason reason,
           std::optional<Stamp> stamp) {
  const Session& session = transaction.session();
  const Visit& visit = session.visit(person);
  // A deal stands, and is paid, whoever leaves while a better one is sought.
  if (const Match* match = session.open_match(visit); match != nullptr && match->bargain.deal())
    keep_deal(transaction, *visit.round);
  const std::optional<RoundId> open_round = session.open_match(visit) != nullptr ? visit.round : std::nullopt;
  transaction.emit(event::Left{person, reason}, stamp);
  settle_payment(transaction, person);
  if (!visit.group) return;
  if (session.study().dropouts.rule == Dropouts::Rule::stand_in &&
      (open_round || has_periods_left(session, *visit.group))) {
    const PersonId stand_in =
        add_computer(transaction, PersonKind::stand_in, visit.slot, session.study().dropouts.agent);
    transaction.emit(event::Seated{visit.slot, stand_in, open_round});
    if (open_round) advance_phases(transaction, *open_round);
  } else if (open_round) {
    close_if_deserted(transaction, *open_round);
  }
}

void settle_payment(Transaction& transaction, PersonId person) {
  const Session& session = transaction.session();
  const Visit& visit = session.visit(person);
  if (!session.study().payment || visit.only_plays()) return;
  if (const Payment due = session.payment_due(visit); due != visit.payment)
    transaction.emit(event::Settled{person, due});
}

void expire_deadlines(Transaction& transaction) {
  const Session& session = transaction.session();
  const auto first_due = [&](const std::set<std::pair<Millis, PersonId>>& times) -> std::optional<PersonId> {
    if (session.paused() || times.empty() || times.begin()->first > transaction.now()) return std::nullopt;
    return times.begin()->second;
  };
  while (const auto person = first_due(session.absences())) {
    leave(transaction, *person, wire::EndPage::Reason::dropped);
    settle(transaction, *session.visit(*person).group);
  }
  while (const auto person = first_due(session.deadlines())) {
    push_on(transaction, *person, event::Advanced::Cause::timeout);
    settle(transaction, *session.visit(*person).group);
  }
}

}  // namespace ctlab
