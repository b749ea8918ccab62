#include "experiments/session/decide.hpp"

#include <algorithm>

#include "experiments/session/flow.hpp"
#include "experiments/session/orders.hpp"
#include "experiments/session/phases.hpp"
#include "experiments/session/remarks.hpp"
#include "experiments/session/seat_commands.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

std::string free_label(const Session& session) {
  for (std::size_t number = session.visits().size() + 1;; ++number) {
    std::string label = std::to_string(number);
    if (!session.find_label(label)) return label;
  }
}

/// Only somebody who has left the lobby gives up their label or outside id.
void vacate(Transaction& transaction, PersonId holder) {
  const Visit& visit = transaction.session().visit(holder);
  if (visit.online || visit.group || visit.left)
    throw InputError("the seat \"" + visit.label + "\" is taken");
  if (!visit.token_hash.empty()) transaction.emit(event::Unseated{holder});
}

void insist_on_room_for_guest(const Session& session) {
  const int most = session.study().guests.most;
  if (most == 0) throw InputError("this study takes no guests; its study file needs a [guests] section");
  const auto present = std::ranges::count_if(session.visits(), [](const Visit& visit) {
    return visit.guest() && !visit.left && (visit.online || visit.group);
  });
  if (present >= most)
    throw InputError("the study has all its guests; guests.most is " + std::to_string(most));
}

/// A guest that has left the lobby must ask for room anew, or its return could pass `guests.most`.
void unseat_absent_guests(Transaction& transaction) {
  const Session& session = transaction.session();
  for (PersonId person = 0; person < std::ssize(session.visits()); ++person) {
    const Visit& visit = session.visit(person);
    if (visit.guest() && !visit.online && !visit.group && !visit.left) vacate(transaction, person);
  }
}

void handle(Transaction& transaction, const input::Join& join) {
  const Session& session = transaction.session();
  if (const auto known = session.find_token(join.token_hash)) {
    transaction.emit(event::Presence{*known, true});
    return;
  }
  if (join.kind == PersonKind::agent) {
    insist_on_room_for_guest(session);
    unseat_absent_guests(transaction);
  }
  for (PersonId person = 0; !join.outside_id.empty() && person < std::ssize(session.visits()); ++person) {
    if (session.visit(person).outside_id == join.outside_id) vacate(transaction, person);
  }
  if (const auto holder = session.find_label(join.label)) vacate(transaction, *holder);
  transaction.emit(event::Joined{static_cast<PersonId>(session.visits().size()),
                                 join.label.empty() ? free_label(session) : join.label, join.token_hash,
                                 join.kind, join.outside_id, join.agent});
}

void handle(Transaction& transaction, const input::Disconnect& disconnect) {
  if (transaction.session().visit(disconnect.person).online) {
    transaction.emit(event::Presence{disconnect.person, false});
  }
}

void handle(Transaction& transaction, const input::FromSeat& from) {
  obey_seat(transaction, from.person, from.command);
}

void handle(Transaction& transaction, const input::Mishap& mishap) {
  note_failure(transaction, mishap.person, mishap.reason);
}

void handle(Transaction& transaction, const input::Advise& advise) {
  const Session& session = transaction.session();
  const Visit& visit = session.visit(advise.person);
  if (visit.step != advise.step || !session.pending_advice().contains(advise.person)) return;
  transaction.emit(
      event::Advised{*visit.round, session.match(*visit.round).side_of(advise.person), advise.advice});
}

void handle(Transaction& transaction, const input::Assist& assist) {
  const Session& session = transaction.session();
  const Visit& visit = session.visit(assist.person);
  if (visit.step != assist.step || !session.pending_assistants().contains(assist.person)) return;
  const RoundId round = visit.round.value();
  const Match& match = session.match(round);
  const Side side = match.side_of(assist.person);
  for (const Remark& remark : assist.remarks) transaction.emit(event::Said{round, side, remark});
  if (assist.act) make_move(transaction, round, match.bargain.checked({side, *assist.act}));
  settle(transaction, match.group);
}

void handle(Transaction& transaction, const input::Searched& searched) {
  const Match& match = transaction.session().match(searched.round);
  if (!match.awaits_search()) return;
  end_search(transaction, searched.round, searched.better);
  settle(transaction, match.group);
}

void handle(Transaction& transaction, const input::Parsed& parsed) {
  if (transaction.session().match(parsed.round).labels.size() != parsed.first) return;
  for (const event::Label& label : parsed.labels) transaction.emit(event::Labelled{parsed.round, label});
}

void handle(Transaction& transaction, const wire::Order& order) { obey_order(transaction, order); }

void handle(Transaction& transaction, const input::AddKey& key) {
  if (!transaction.session().opens_console(key.secret_hash))
    transaction.emit(event::KeyAdded{key.secret_hash});
}

void handle(Transaction& transaction, const input::Restart& restart) {
  transaction.emit(event::Restarted{restart.cause});
}

void handle(Transaction& transaction, const input::Tick& /*tick*/) { age_advice(transaction); }

}  // namespace

Decision decide(Session& session, const Input& input, Millis now) {
  Transaction transaction(session, now);
  expire_deadlines(transaction);
  std::string refusal;
  try {
    std::visit([&](const auto& each) { handle(transaction, each); }, input);
  } catch (const InputError& error) {
    refusal = error.what();
  }
  renew_tips(transaction);
  return {transaction.take_entries(), refusal};
}

}  // namespace ctlab
