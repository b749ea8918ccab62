#include "tests/lab/chaos.hpp"

#include <fmt/format.h>

#include "experiments/session/overview.hpp"
#include "game/random.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/lab/transcript.hpp"

namespace ctlab::testing {

namespace {

using OrderKind = wire::Order::Kind;

void expect(bool condition, const std::string& failure) {
  if (!condition) throw std::runtime_error(failure);
}

void negotiate_at_random(Study& study, Random& random) {
  if (random.chance(0.5)) {
    study.domains.assign(study.games.size(), negotiation_study().domains.front());
    study.games.clear();
  }
  for (Condition& condition : study.conditions) {
    condition.procedure = {ProtocolKind::alternating, 2 + random.below(6), random.chance(0.5) ? 20'000 : 0,
                           0.8};
    condition.secret = random.chance(0.5);
    condition.adviser = {random.chance(0.5), random.chance(0.5)};
    condition.affect = {.mood = random.chance(0.3), .signals = random.chance(0.5)};
    if (condition.view != ViewKind::table) {
      condition.delegate.proposer = !condition.adviser.proposer && random.chance(0.5);
      condition.delegation.most_questions = 3;
      condition.delegate_pause = 0;
      condition.elicitation.responder = !study.domains.empty() && random.chance(0.5);
    }
    if (condition.view != ViewKind::table && !condition.delegate.proposer && random.chance(0.7)) {
      condition.procedure.kind = ProtocolKind::reasons;
      condition.procedure.turns += 6;
    }
    condition.time.phase = random.chance(0.5) ? 10'000 : 0;
  }
}

std::shared_ptr<const Study> random_study(Random& random) {
  constexpr std::array rules{"partner", "random-stranger", "perfect-stranger"};
  const int rule = random.below(3);
  const bool byes = rule > 0 && random.chance(0.5);
  std::string settings = fmt::format("periods = {}\n", 2 + random.below(2));
  settings += fmt::format("practice.periods = {}\n", random.below(2));
  settings += fmt::format("[matching]\nrule = \"{}\"\nbyes = {}\n", rules.at(rule), byes);
  settings += random.chance(0.5) ? "[time]\npropose = 30\nrespond = 20\nresult = 5" : "";
  std::string conditions =
      condition_toml("table", byes ? 5 : 4, random.chance(0.3) ? "simulated_seats = 1" : "");
  if (random.chance(0.5)) conditions += condition_toml("task", 4);
  Study study = *study_with(settings, conditions);
  if (random.chance(0.7)) study = with_whole_visit(study);
  if (study.payment && random.chance(0.3))
    study.conditions.front().content.consent.front().spans.front().text += " Really?";
  study.dropouts = {random.chance(0.5) ? Dropouts::Rule::stand_in : Dropouts::Rule::no_deal,
                    random.chance(0.3) ? 25'000 : 0};
  if (random.chance(0.15)) return shared(with_haggling(std::move(study), 4 + random.below(8)));
  if (random.chance(0.45)) negotiate_at_random(study, random);
  for (Condition& condition : study.conditions) {
    if (random.chance(0.3)) condition.chat.emplace();
    condition.likeness = random.chance(0.2);
  }
  return shared(std::move(study));
}

/// All that any seat or console could be shown, and all the rounds.
std::string everything_in(const Session& session) {
  std::string text = transcript(session) + wire::encode(overview_of(session, 0));
  for (PersonId person = 0; person < std::ssize(session.visits()); ++person) {
    text +=
        fmt::format("{}{}", wire::encode(mirror_of(session, person, 0)), session.visit(person).sequence());
  }
  return text;
}

class Chaos {
 public:
  Chaos(Seed seed, Tally& tally) : random_(seed), lab_(random_study(random_), seed), tally_(tally) {}

  void run() {
    lab_.fill(lab_.session().study().open_seats());
    for (int turn = 0, turns = 100 + random_.below(400); turn < turns && !lab_.session().complete(); ++turn)
      disturb();
    calm_down();
    check_replay();
    expect(lab_.session().pending_labels().empty(), "a message is never labelled");
    check_decisions();
    check_payments();
  }

 private:
  FakeSeat& any_seat() { return lab_.seats[random_.below(static_cast<int>(lab_.seats.size()))]; }
  bool happens(const char* trouble, double chance) {
    const bool now = random_.chance(chance);
    tally_[trouble] += now ? 1 : 0;
    return now;
  }

  void disturb() {
    lab_.hold_disk = random_.chance(0.3);
    FakeSeat& seat = any_seat();
    if (!seat.peer && !seat.goodbye && random_.chance(0.8)) lab_.connect(seat);
    lab_.play(seat);
    if (random_.chance(0.3)) lab_.work_once();
    if (random_.chance(0.05)) seat.deaf = false;
    if (lab_.log.full && random_.chance(0.2)) lab_.log.full = false;
    if (random_.chance(0.1)) lab_.pass(1000);

    if (happens("long waits", 0.015)) lab_.pass(random_.below(30'000));
    if (happens("disconnects", 0.03)) lab_.disconnect(any_seat());
    if (happens("pulled cables", 0.005)) any_seat().deaf = true;
    if (happens("full disks", 0.004)) lab_.log.full = true;
    if (happens("latecomers", 0.005)) lab_.join(fmt::format("late-{}", lab_.seats.size()));
    if (happens("orders", 0.04)) give_order();
    if (happens("stray commands", 0.03)) send_stray(any_seat());
    if (!seat.acknowledged.empty() && happens("duplicates", 0.05)) {
      lab_.say(seat,
               wire::encode(seat.acknowledged[random_.below(static_cast<int>(seat.acknowledged.size()))]));
    }
    if (happens("crashes", 0.01)) {
      lab_.work_once(/*lose_answer=*/true);
      lab_.crash(random_.below(600'000));
    }
    if (random_.chance(0.003)) check_replay();
  }

  void send_stray(FakeSeat& seat) {
    if (!seat.peer || !seat.welcomed) return;
    const std::vector<wire::Action> strays{wire::Continue{},
                                           wire::Back{},
                                           wire::Help{},
                                           wire::Consent{random_.chance(0.7)},
                                           Act{ActKind::accept},
                                           Act{ActKind::pass},
                                           Act{ActKind::offer, Cell{3}},
                                           Act{ActKind::walk_away},
                                           wire::Say{Priorities{{0}}},
                                           wire::Say{Emotion{}},
                                           wire::Say{Verdict{}},
                                           Act{ActKind::ask_reason},
                                           wire::Say{Message{"How about $150?"}},
                                           wire::Say{Likeness{}},
                                           Act{ActKind::offer, Price{150}},
                                           wire::Answers{},
                                           wire::Trace{}};
    lab_.act(seat, strays[random_.below(static_cast<int>(strays.size()))]);
  }

  void give_order() {
    wire::Order order{
        .kind = static_cast<OrderKind>(random_.below(static_cast<int>(names(OrderKind{}).size()))),
        .seat = random_.chance(0.8) ? any_seat().hello.label : "",
        .other = random_.chance(0.6) ? lab_.seats.back().hello.label : "",
        .seconds = 10,
        .amount = "0.50",
        .text = "why",
        .questionnaire = random_.chance(0.5),
        .id = std::to_string(lab_.consoles.size())};
    // Most sessions should run their course.
    if ((order.kind == OrderKind::end || order.kind == OrderKind::pause) && random_.chance(0.75))
      order.kind = OrderKind::resume;
    lab_.order(order);
    if (random_.chance(0.2)) lab_.order(order);
  }

  void mend_machine() {
    lab_.log.full = false;
    lab_.hold_disk = false;
    lab_.settle();
    lab_.pass(2000);
  }

  /// The faults stop. Nobody is dropped or moved on: people only come back and play.
  void calm_down() {
    for (FakeSeat& seat : lab_.seats) {
      seat.deaf = false;
      lab_.disconnect(seat);
    }
    mend_machine();
    lab_.order({.kind = OrderKind::resume});
    for (int round = 0; round < 30 && !lab_.session().complete(); ++round) {
      lab_.reconnect_all();
      lab_.play_on();
      if (!lab_.session().started()) lab_.join(fmt::format("more-{}", lab_.seats.size()));
    }
    expect(lab_.session().complete(), "the session does not end: " + wire::encode(lab_.overview()));
  }

  void check_replay() {
    mend_machine();
    expect(everything_in(lab_.log.read().session) == everything_in(lab_.session()),
           "a replay differs from the live state");
  }

  void check_decisions() {
    std::map<Millis, int> logged;
    std::set<std::string> order_ids;
    for (const MemoryLog::Row& row : lab_.log.rows) {
      const Event event = decode_event(row.event);
      ++tally_["event " + row.event.substr(9, row.event.find('"', 9) - 9)];
      if (const auto* acted = std::get_if<event::Acted>(&event); acted != nullptr && acted->response_ms) {
        expect(++logged[*acted->response_ms] == 1, "a decision is doubled: " + row.event);
      } else if (const auto* closed = std::get_if<event::RoundClosed>(&event)) {
        ++tally_["rounds " + name_of(closed->fate)];
      } else if (const auto* ordered = std::get_if<event::Ordered>(&event);
                 ordered != nullptr && !ordered->order.id.empty()) {
        expect(order_ids.insert(ordered->order.id).second, "an order is doubled: " + row.event);
      }
    }
    for (const FakeSeat& seat : lab_.seats) {
      for (const wire::Command& command : seat.acknowledged) {
        if (!std::holds_alternative<Act>(command.action)) continue;
        expect(logged.contains(*command.response_ms),
               "an acknowledged decision is lost: " + wire::encode(command));
        ++tally_["acknowledged decisions"];
      }
    }
  }

  void check_payments() {
    const Session& session = lab_.session();
    std::map<PersonId, Score> points;
    std::set<RoundId> closed;
    std::set<PersonId> gone;
    for (const MemoryLog::Row& row : lab_.log.rows) {
      const Event event = decode_event(row.event);
      if (const auto* left = std::get_if<event::Left>(&event)) gone.insert(left->person);
      if (const auto* seated = std::get_if<event::Seated>(&event)) gone.erase(seated->person);
      const auto* end = std::get_if<event::RoundClosed>(&event);
      if (end == nullptr) continue;
      expect(closed.insert(end->round).second, "a round ends twice");
      const Match& match = session.match(end->round);
      for (const Side side : both_sides) {
        if (!gone.contains(match.persons[side]) && !session.period_of(match).practice)
          points[match.persons[side]] += end->scores[side];
      }
    }
    expect(closed.size() == session.matches().size(), "a round never ends");
    for (PersonId person = 0; person < std::ssize(session.visits()); ++person) {
      const Visit& visit = session.visit(person);
      expect(visit.ledger.points() == points[person],
             visit.label + " has other points than their rounds gave");
      if (!session.study().payment || !visit.group || visit.played_by_server) continue;
      expect(visit.payment == session.payment_due(visit), visit.label + " is not paid what is due");
    }
  }

  Random random_;
  FakeLab lab_;
  Tally& tally_;
};

}  // namespace

std::string survive_chaos(Seed seed, Tally& tally) {
  try {
    Chaos(seed, tally).run();
    return "";
  } catch (const std::exception& error) {
    return fmt::format("seed {}: {}", seed, error.what());
  }
}

}  // namespace ctlab::testing
