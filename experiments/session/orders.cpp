#include "experiments/session/orders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/session/flow.hpp"
#include "experiments/session/phases.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

using Kind = wire::Order::Kind;
using Exit = wire::EndPage::Reason;

constexpr int max_added_seconds = 24 * 60 * 60;
constexpr std::size_t max_unread_notices = 20;

void insist(bool condition, const std::string& refusal) {
  if (!condition) throw InputError(refusal);
}

class Ordering {
 public:
  Ordering(Transaction& transaction, const wire::Order& order)
      : transaction_(transaction), session_(transaction.session()), order_(order) {
    if (!order.seat.empty()) person_ = named(order.seat);
  }

  [[nodiscard]] std::optional<PersonId> person() const { return person_; }

  void carry_out() {
    switch (order_.kind) {
      case Kind::start:
        return start();
      case Kind::pause:
        return set_paused(true);
      case Kind::resume:
        return set_paused(false);
      case Kind::add_time:
        return add_time();
      case Kind::move_on:
        return move_on();
      case Kind::move:
        return move();
      case Kind::drop:
        return drop();
      case Kind::substitute:
        return substitute();
      case Kind::message:
        return message();
      case Kind::helped:
        return transaction_.emit(event::HelpWanted{subject(), false});
      case Kind::adjust:
        return adjust();
      case Kind::withdraw:
        return withdraw();
      case Kind::end:
        return end();
    }
  }

 private:
  [[nodiscard]] PersonId named(const std::string& name) const {
    const std::optional<PersonId> person = find_person(session_, name);
    insist(person.has_value(), fmt::format(R"(no seat or participant is called "{}")", name));
    return *person;
  }

  [[nodiscard]] PersonId subject() const {
    insist(person_.has_value(), name_of(order_.kind) + " needs a seat");
    insist(!session_.visit(*person_).played_by_server, order_.seat + " is played by the server");
    return *person_;
  }

  /// The seat, the condition's members or everybody, as far as they pass `test`.
  template <class Test>
  [[nodiscard]] std::vector<PersonId> audience(const Test& test, const std::string& nobody) const {
    insist(order_.condition.empty() ||
               std::ranges::count(session_.study().conditions, order_.condition, &Condition::name) > 0,
           fmt::format(R"(the study has no condition "{}")", order_.condition));
    std::vector<PersonId> persons;
    for (PersonId person = 0; person < std::ssize(session_.visits()); ++person) {
      const Visit& visit = session_.visit(person);
      const bool in_condition =
          order_.condition.empty() || (visit.group && session_.condition_of(visit).name == order_.condition);
      if ((person_ ? person == person_ : in_condition) && !visit.token_hash.empty() && test(visit))
        persons.push_back(person);
    }
    insist(!persons.empty(), nobody);
    return persons;
  }

  /// The seat `other`, which nobody who is still taking part may be using.
  [[nodiscard]] PersonId spare_seat() const {
    const std::optional<PersonId> spare = session_.find_label(order_.other);
    insist(spare.has_value(),
           fmt::format(R"(no seat is called "{}"; open the client there and join first)", order_.other));
    insist(spare != person_ && !session_.under_way(session_.visit(*spare)), order_.other + " is in use");
    return *spare;
  }

  void start() {
    insist(!session_.started() && !session_.complete(), "the session has already started");
    std::vector<std::string> undecided;
    for (const Visit& visit : session_.visits()) {
      if (visit.online && session_.must_consent(visit)) undecided.push_back(visit.label);
    }
    insist(undecided.empty() || std::ssize(session_.lobby()) >= session_.study().open_seats(),
           fmt::format("still reading the consent form: {}; wait for them, or drop them",
                       fmt::join(undecided, ", ")));
    start_session(transaction_);
  }

  void set_paused(bool paused) {
    insist(session_.started() && !session_.complete(), "the session is not running");
    insist(paused != session_.paused(),
           paused ? "the session is already paused" : "the session is not paused");
    transaction_.emit(event::Paused{paused});
  }

  void add_time() {
    insist(order_.seconds >= 1 && order_.seconds <= max_added_seconds,
           fmt::format("add from 1 to {} seconds", max_added_seconds));
    for (const PersonId person : audience([](const Visit& visit) { return visit.deadline.has_value(); },
                                          "no countdown is running there")) {
      transaction_.emit(event::Extended{person, Millis{order_.seconds} * 1000});
    }
  }

  void move_on() {
    const auto busy = [&](const Visit& visit) {
      if (!session_.under_way(visit) || session_.must_consent(visit)) return false;
      if (const Match* match = session_.open_match(visit)) {
        const Side side =
            &session_.visit(match->persons.proposer) == &visit ? Side::proposer : Side::responder;
        return match->asks(side) || (match->to_move(side) && !match->awaits_assistant(side));
      }
      return visit.round || session_.stage_of(visit).kind != Stage::Kind::period;
    };
    std::vector<std::pair<PersonId, int>> steps;
    steps.reserve(session_.visits().size());
    for (const PersonId person :
         audience(busy, "nobody there can be moved on: they are waiting, done, or yet to consent")) {
      steps.emplace_back(person, session_.visit(person).step);
    }
    for (const auto& [person, step] : steps) {
      // One side's refusal of a closing offer has already moved the other on.
      if (session_.visit(person).step == step)
        push_on(transaction_, person, event::Advanced::Cause::moved_on);
    }
  }

  void move() {
    const PersonId person = subject();
    insist(!session_.visit(person).token_hash.empty(), order_.seat + " no longer has a seat");
    const PersonId spare = spare_seat();
    insist(!session_.visit(person).guest() && !session_.visit(spare).guest(),
           "nobody can move to or from a guest's seat");
    transaction_.emit(event::Moved{person, spare});
  }

  void drop() {
    const Visit& visit = session_.visit(subject());
    insist(!session_.outcome(visit), order_.seat + " has already finished or left");
    leave(transaction_, *person_, visit.group ? Exit::dropped : Exit::extra);
  }

  /// Somebody new sits down at the person's PC.
  PersonId new_visit_at(PersonId seat) {
    const Visit& old = session_.visit(seat);
    const bool online = old.online;
    const event::Joined joined{
        static_cast<PersonId>(session_.visits().size()), old.label, old.token_hash, old.kind, "", old.agent};
    transaction_.emit(event::Unseated{seat});
    transaction_.emit(joined);
    if (!online) transaction_.emit(event::Presence{joined.person, false});
    return joined.person;
  }

  void substitute() {
    const PersonId leaver = subject();
    const Visit& old = session_.visit(leaver);
    const PersonId seat = order_.other.empty() ? leaver : spare_seat();
    insist(!session_.visit(seat).token_hash.empty(), order_.seat + " no longer has a seat; name a spare one");
    if (!old.group) {
      insist(seat == leaver && !session_.complete(), order_.seat + " has no place that another could take");
      new_visit_at(seat);
      return;
    }
    const Visit& holder = session_.visit(session_.occupant(old.slot));
    insist(&holder == &old || holder.kind == PersonKind::stand_in,
           order_.seat + " has already been replaced");
    insist(has_periods_left(session_, *old.group), "that group has no period left to play");
    insist(session_.visit(seat).online,
           session_.visit(seat).label + " is offline; name a spare seat that is online");

    if (!old.left) leave(transaction_, leaver, Exit::dropped);
    const Visit& sitter = session_.visit(seat);
    const bool takes_it = !sitter.group && sitter.left != Exit::declined;
    transaction_.emit(event::Seated{old.slot, takes_it ? seat : new_visit_at(seat)});
  }

  void message() {
    insist(!order_.text.empty(), "a message needs a text");
    const auto has_room = [](const Visit& visit) { return visit.notices.size() < max_unread_notices; };
    transaction_.emit(event::Notified{audience(has_room, "nobody is there to read it"), order_.text});
  }

  void adjust() {
    const PersonId person = subject();
    insist(session_.study().payment.has_value(), "the study has no [payment] section");
    insist(!session_.visit(person).guest(), order_.seat + " is an agent, and is not paid");
    insist(!order_.text.empty(), "an adjustment needs a reason");
    const Currency& currency = session_.study().payment->currency;
    const Money amount = currency.parse(order_.amount);
    const Visit& visit = session_.visit(person);
    const Money due = session_.payment_due(visit).total;
    insist(due + amount >= 0, fmt::format("{} is owed only {}", order_.seat, currency.text(due)));
    transaction_.emit(event::Adjusted{person, amount, order_.text});
    if (visit.payment || (session_.started() && !visit.group)) settle_payment(transaction_, person);
  }

  void withdraw() {
    const Visit& visit = session_.visit(subject());
    insist(!visit.withdrawn, order_.seat + " has already withdrawn");
    if (!session_.outcome(visit)) leave(transaction_, *person_, visit.group ? Exit::dropped : Exit::declined);
    transaction_.emit(event::Withdrawn{*person_});
  }

  void end() {
    insist(!session_.complete(), "the session is already complete");
    if (!session_.started()) return call_off();
    if (session_.paused()) transaction_.emit(event::Paused{false});
    for (RoundId round = 0; round < std::ssize(session_.matches()); ++round) {
      const Match& match = session_.match(round);
      if (const auto turn = match.bargain.turn()) close_round(transaction_, round, Fate::timeout, turn);
      if (!match.scores) keep_deal(transaction_, round);
    }
    transaction_.emit(event::Curtailed{});
    for (PersonId person = 0; person < std::ssize(session_.visits()) && !order_.questionnaire; ++person) {
      while (session_.under_way(session_.visit(person)))
        push_on(transaction_, person, event::Advanced::Cause::moved_on);
    }
  }

  void call_off() {
    for (PersonId person = 0; person < std::ssize(session_.visits()); ++person) {
      if (session_.visit(person).online && !session_.visit(person).left)
        leave(transaction_, person, Exit::extra);
    }
    transaction_.emit(event::Completed{});
  }

  Transaction& transaction_;
  const Session& session_;
  const wire::Order& order_;
  std::optional<PersonId> person_;
};

}  // namespace

std::optional<PersonId> find_person(const Session& session, const std::string& name) {
  if (const std::optional<PersonId> person = session.find_label(name)) return person;
  const auto found = std::ranges::find_if(session.visits(), [&](const Visit& visit) {
    return visit.group ? visit.id == name : visit.left && visit.label == name;
  });
  if (name.empty() || found == session.visits().end()) return std::nullopt;
  return static_cast<PersonId>(found - session.visits().begin());
}

void obey_order(Transaction& transaction, const wire::Order& order) {
  const Session& session = transaction.session();
  if (session.has_obeyed(order.id)) return;
  insist(order.text.size() <= wire::Order::max_text_bytes,
         fmt::format("a text may have {} bytes", wire::Order::max_text_bytes));
  Ordering ordering(transaction, order);
  ordering.carry_out();
  transaction.emit(event::Ordered{order, ordering.person()});
  for (int group = 0; group < std::ssize(session.schedule().groups); ++group) settle(transaction, group);
}

}  // namespace ctlab
