// Negotiations in a session: their clock, and the phases of the adviser.
#include "tests/game/sample_domain.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

using wire::Phase;

struct Negotiators {
  FakeLab lab;
  FakeSeat* worker = nullptr;
  FakeSeat* firm = nullptr;

  explicit Negotiators(Study study) : lab(shared(std::move(study))) {
    lab.fill(2);
    worker = &lab.seat_of(Side::proposer);
    firm = &lab.seat_of(Side::responder);
  }
  void both(const wire::Action& action) {
    for (FakeSeat* seat : {worker, firm}) REQUIRE(lab.act(*seat, action).empty());
  }
  /// With an adviser for the worker, up to the question of the search.
  void agree_on(Outcome outcome) {
    lab.act(*worker, wire::Continue{});
    both(wire::Say{Priorities{{0}}});
    lab.act(*worker, bid(outcome));
    REQUIRE(lab.act(*firm, Act{ActKind::accept}).empty());
  }
  [[nodiscard]] RoundRecord round() const { return records_of(lab.log.read().session).rounds.at(0); }
};

const wire::RoundPage& round_of(const FakeSeat* seat) { return seat->page<wire::RoundPage>(); }

TEST_CASE("a deadline in seconds runs across turns, stands still in a pause, and is nobody's timeout") {
  Study study = negotiation_study();
  study.conditions[0].procedure = {.kind = ProtocolKind::alternating, .time_limit = 60'000, .discount = 0.5};
  Negotiators pair(study);
  pair.lab.pass(20'000);
  pair.lab.act(*pair.worker, bid(4));
  CHECK(round_of(pair.worker).time_left == 40'000);
  pair.lab.order({.kind = wire::Order::Kind::pause});
  pair.lab.pass(100'000);
  pair.lab.order({.kind = wire::Order::Kind::resume});
  pair.lab.order({.kind = wire::Order::Kind::add_time, .seconds = 10});
  CHECK(round_of(pair.worker).time_left == 50'000);
  pair.lab.pass(49'000);
  CHECK_FALSE(pair.firm->view().ending);
  pair.lab.pass(2000);
  CHECK(pair.round().fate == Fate::deadline);
  CHECK_FALSE(pair.round().by);
  CHECK(pair.round().scores == BySide<Score>{5, 12.5});
}

TEST_CASE(
    "only the advised side prepares and gets advice, and nobody bids before both have stated priorities") {
  Negotiators pair(negotiation_study({true, false}));
  CHECK(round_of(pair.worker).phase == Phase::preparation);
  CHECK(round_of(pair.firm).phase == Phase::exploration);
  pair.lab.act(*pair.firm, wire::Say{Priorities{{1, 0}}});
  CHECK(round_of(pair.firm).waiting);
  pair.lab.act(*pair.worker, wire::Continue{});
  CHECK(pair.worker->view().asides.empty());
  CHECK_THAT(pair.lab.act(*pair.worker, bid(4)), Mentions("not the time"));
  CHECK_THAT(pair.lab.act(*pair.worker, wire::Say{Priorities{{2}}}), Mentions("topics 0 to 1"));
  pair.lab.act(*pair.worker, wire::Say{Priorities{}});
  CHECK(latest_remark<Priorities>(pair.worker->view().asides, Side::responder)->ranking == std::vector{1, 0});

  const wire::Counsel counsel = round_of(pair.worker).advice->counsel.value();
  pair.lab.act(*pair.worker, bid(2));
  pair.lab.act(*pair.firm, Act{ActKind::walk_away});
  CHECK(pair.round().moves.at(0).counsel == counsel);
  CHECK_FALSE(pair.round().moves.at(1).counsel);
  for (const std::string& message : pair.firm->received) {
    CHECK_THAT(message, !Mentions("counsel"));
    CHECK_THAT(message, !Mentions("worker's secret"));
  }
}

TEST_CASE("a closing offer is sought only if both agree, and replaces the deal only if both take it") {
  Negotiators pair(negotiation_study({true, false}));
  pair.agree_on(2);
  pair.lab.act(*pair.worker, wire::Consent{true});
  CHECK(round_of(pair.worker).closing_offer == Terms{});

  SECTION("one does not want the search") {
    pair.lab.act(*pair.firm, wire::Consent{false});
    CHECK(pair.round().closing == wire::Closing::not_searched);
    CHECK_FALSE(pair.round().closing_offer);
    CHECK(pair.round().scores == BySide<Score>{60, 30});
  }
  SECTION("both take the offer, across a crash") {
    pair.lab.act(*pair.firm, wire::Consent{true});
    pair.lab.crash();
    pair.lab.reconnect_all();
    CHECK(round_of(pair.firm).closing_offer == Terms{Bid{5}});
    pair.both(wire::Consent{true});
    CHECK(pair.round().scores == BySide<Score>{80, 40});
    CHECK(pair.firm->view().ending == Ending{.fate = Fate::agreed, .own = 40, .deal = Bid{5}});
  }
  SECTION("one declines the offer") {
    pair.lab.act(*pair.firm, wire::Consent{true});
    pair.lab.act(*pair.worker, wire::Consent{false});
    CHECK(pair.round().closing == wire::Closing::declined);
    CHECK(pair.round().deal == Terms{Bid{2}});
  }
  SECTION("one is dropped, and keeps the points of the deal") {
    pair.lab.order({.kind = wire::Order::Kind::drop, .seat = pair.firm->hello.label});
    CHECK(pair.round().fate == Fate::agreed);
    CHECK(pair.lab.visit_of(*pair.firm).ledger.points() == 30);
  }
}

TEST_CASE("advice is renewed as a time limit runs out within one turn") {
  Study study = negotiation_study({true, false});
  study.conditions[0].procedure = {.kind = ProtocolKind::alternating, .time_limit = 100'000};
  Negotiators pair(study);
  pair.lab.act(*pair.worker, wire::Continue{});
  pair.both(wire::Say{Priorities{}});
  pair.lab.act(*pair.worker, bid(4));
  pair.lab.act(*pair.firm, bid(0));
  const wire::Counsel early = round_of(pair.worker).advice->counsel.value();
  const int step = pair.worker->screen.step;
  for (int second = 0; second < 95; ++second) pair.lab.pass(1000);
  CHECK(pair.worker->screen.step == step);
  CHECK(pair.worker->view().course->progress >= 0.9);
  CHECK(round_of(pair.worker).advice->counsel->reason != early.reason);
}

TEST_CASE("a deal on the frontier gets no closing offer") {
  Negotiators pair(negotiation_study({true, false}));
  pair.agree_on(3);
  pair.both(wire::Consent{true});
  CHECK(round_of(pair.worker).closing == wire::Closing::none_found);
}

TEST_CASE(
    "a phase that runs out of time goes on without the answer, and a table has no exchange of priorities") {
  Study study = negotiation_study({true, true}, "table");
  study.conditions[0].time.phase = 5000;
  Negotiators pair(study);
  pair.lab.pass(6000);
  CHECK(pair.worker->view().turn == Side::proposer);
  CHECK(pair.worker->view().asides.empty());
  CHECK(std::holds_alternative<Cell>(round_of(pair.worker).advice->counsel->bid->terms));
}

TEST_CASE("a seat can act while its adviser is still at work, and the late advice is dropped") {
  Negotiators pair(negotiation_study({true, false}));
  pair.lab.act(*pair.worker, wire::Continue{});
  Session session = pair.lab.log.read().session;
  const BySide<PersonId> persons = session.match(0).persons;
  const auto send = [&](PersonId person, const wire::Action& action) {
    const Visit& visit = session.visit(person);
    REQUIRE(decide(session, input::FromSeat{person, {visit.sequence() + 1, visit.step, action}}, 0)
                .refusal.empty());
  };
  for (const Side side : both_sides) send(persons[side], wire::Say{Priorities{}});
  const input::Advise late{persons.proposer, session.visit(persons.proposer).step, Shared(wire::Advice{})};
  REQUIRE(session.pending_advice().contains(persons.proposer));
  send(persons.proposer, bid(4));
  CHECK(decide(session, late, 0).entries.empty());
  CHECK_FALSE(session.match(0).moves.at(0).counsel);
}

}  // namespace
}  // namespace ctlab::testing
