#include "experiments/session/flow.hpp"

#include <algorithm>

#include "game/random.hpp"

namespace ctlab {

namespace {

bool ready_for_next_period(const Session& session, int group) {
  return std::ranges::all_of(session.schedule().groups[group].slots, [&](int slot) {
    const Stage& stage = session.stage_of(session.visit(session.occupant(slot)));
    return stage.kind == Stage::Kind::period && stage.index == session.progress(group).periods_opened;
  });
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
        .game = session.study().games[pairing.game].id,
        .persons = {session.occupant(pairing.slots.proposer), session.occupant(pairing.slots.responder)},
        .no_deal = scenario.no_deal()};
    if (session.study().conditions[period.condition].view == ViewKind::table) {
      opened.cell_order = Random(derive(session.seed(), "cell order", group, index, pair))
                              .permutation(scenario.outcome_count());
    }
    transaction.emit(std::move(opened));
  }
}

bool group_has_finished(const Session& session, const Group& group) {
  return std::ranges::all_of(group.slots, [&](int slot) {
    return session.stage_of(session.visit(session.occupant(slot))).kind == Stage::Kind::end;
  });
}

}  // namespace

void start_session(Transaction& transaction) {
  const Session& session = transaction.session();
  event::Started started{make_schedule(session.study(), session.lobby(), session.seed())};
  for (const Slot& slot : started.schedule.slots) {
    if (!slot.label.empty()) {
      started.occupants.push_back(session.find_label(slot.label).value());
      continue;
    }
    const auto person = static_cast<PersonId>(session.visits().size());
    started.occupants.push_back(person);
    transaction.emit(event::Joined{.person = person,
                                   .label = "simulated-" + std::to_string(started.occupants.size()),
                                   .kind = PersonKind::simulated});
  }
  transaction.emit(std::move(started));
  for (int group = 0; group < std::ssize(session.schedule().groups); ++group) settle(transaction, group);
}

void close_round(Transaction& transaction, RoundId round, Fate fate, std::optional<Side> by) {
  const Session& session = transaction.session();
  const Match& match = session.match(round);
  transaction.emit(event::RoundClosed{round, fate, by, match.bargain.scores()});
  for (const Side side : both_sides) {
    const PersonId person = match.persons[side];
    if (session.visit(person).played_by_server) transaction.emit(event::Advanced{person});
  }
}

void settle(Transaction& transaction, int group) {
  const Session& session = transaction.session();
  while (ready_for_next_period(session, group)) open_period(transaction, group);
  const auto finished = [&](const Group& each) { return group_has_finished(session, each); };
  const std::vector<Group>& groups = session.schedule().groups;
  if (!session.complete() && finished(groups[group]) && std::ranges::all_of(groups, finished)) {
    transaction.emit(event::Completed{});
  }
}

void expire_deadlines(Transaction& transaction) {
  const Session& session = transaction.session();
  while (!session.deadlines().empty() && session.deadlines().begin()->first <= transaction.now()) {
    const PersonId person = session.deadlines().begin()->second;
    const Visit& visit = session.visit(person);
    if (visit.round && !session.match(*visit.round).scores) {
      close_round(transaction, *visit.round, Fate::timeout, session.match(*visit.round).side_of(person));
    } else {
      transaction.emit(event::Advanced{person, event::Advanced::Cause::timeout});
    }
    settle(transaction, *visit.group);
  }
}

}  // namespace ctlab
