// Asides in a session: a delegate's questions, elicitation, moods and signals.
#include "tests/game/sample_domain.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

Study study_where(const std::function<void(Condition&)>& change) {
  Study study = negotiation_study();
  change(study.conditions.front());
  return study;
}

Study delegating_study() {
  return study_where([](Condition& condition) {
    condition.delegate = {true, false};
    condition.delegation.question_cost = 0;
    condition.delegate_pause = 0;
    condition.time.phase = 5000;
  });
}

const Query* query_of(const FakeSeat& seat) { return open_query(seat.view().asides, seat.view().side); }

bool was_sent(const FakeSeat& seat, const std::string& text) {
  return std::ranges::any_of(
      seat.received, [&](const std::string& message) { return message.find(text) != std::string::npos; });
}

TEST_CASE("an owner answers in private, cannot bid, and is paid the true score of the delegate's deal") {
  FakeLab lab(shared(delegating_study()));
  lab.fill(2);
  FakeSeat& owner = lab.seat_of(Side::proposer);
  FakeSeat& firm = lab.seat_of(Side::responder);
  REQUIRE(query_of(owner) != nullptr);
  CHECK(owner.view().legal.empty());
  CHECK_THAT(lab.act(owner, bid(4)), Mentions("your agent bids"));
  CHECK_THAT(lab.act(firm, wire::Say{Verdict{Verdict::Choice::first}}), Mentions("no question"));

  const Query before = *query_of(owner);
  lab.crash();
  lab.reconnect_all();
  CHECK(*query_of(owner) == before);
  while (query_of(owner) != nullptr) REQUIRE(lab.play(owner));
  const Outcome offered = std::get<Bid>(*firm.view().standing_offer()).outcome;
  lab.act(firm, Act{ActKind::accept});
  CHECK(lab.visit_of(owner).ledger.points() == std::array{20, 0, 60, 40, 100, 80}.at(offered));
  CHECK(was_sent(owner, "verdict"));
  CHECK_FALSE(was_sent(firm, "verdict"));
  CHECK_FALSE(was_sent(firm, "query"));
}

TEST_CASE("a delegate whose owner does not answer goes on alone") {
  FakeLab lab(shared(delegating_study()));
  lab.fill(2);
  lab.pass(6000);
  CHECK(latest_remark<Verdict>(lab.seat_of(Side::proposer).view().asides, Side::proposer)->choice ==
        Verdict::Choice::unanswered);
  CHECK(lab.session().match(0).moves.size() == 1);
}

TEST_CASE("a mood comes before elicitation, in which a profile that fits is refined on request") {
  FakeLab lab(shared(study_where([](Condition& condition) {
    condition.affect.mood = true;
    condition.elicitation = {true, false};
  })));
  lab.fill(2);
  FakeSeat& seat = lab.seat_of(Side::proposer);
  CHECK_THAT(lab.act(seat, wire::Say{Mood{.pleasure = 6}}), Mentions("from 1 to 5"));
  lab.act(seat, wire::Say{Mood{}});
  CHECK(seat.page<wire::RoundPage>().phase == wire::Phase::elicitation);
  CHECK_THAT(lab.act(seat, wire::Say{Elicited{}}), Mentions("a weight for each issue"));

  lab.act(seat, wire::Say{Elicited{.profile = {{0.5, 0.5}, {{0, 0.5, 1}, {1, 0}}, 0.3}, .refine = true}});
  REQUIRE(query_of(seat) != nullptr);
  lab.act(seat, wire::Say{Verdict{Verdict::Choice::second}});
  CHECK(latest_remark<Elicited>(seat.view().asides, Side::proposer)->refined);
  CHECK(latest_remark<Elicited>(seat.view().asides, Side::proposer)->profile.reservation == 0.3);
  lab.act(seat, wire::Continue{});
  CHECK(query_of(seat) == nullptr);
  CHECK(seat.page<wire::RoundPage>().waiting);
  lab.act(lab.seat_of(Side::responder), wire::Say{Mood{}});
  CHECK(seat.view().turn == Side::proposer);
  CHECK_FALSE(was_sent(lab.seat_of(Side::responder), "elicited"));
}

TEST_CASE("a signal reaches the other side, may cross a move, and is limited") {
  FakeLab lab(shared(study_where([](Condition& condition) { condition.affect.signals = true; })));
  lab.fill(2);
  FakeSeat& worker = lab.seat_of(Side::proposer);
  FakeSeat& firm = lab.seat_of(Side::responder);
  const wire::Say anger{Emotion{Feeling::angry}};
  const int earlier_step = firm.screen.step;
  lab.act(worker, bid(4));
  lab.say(firm, wire::encode(wire::Command{++firm.sequence, earlier_step, anger}));
  CHECK(latest_remark<Emotion>(worker.view().asides, Side::responder)->feeling == Feeling::angry);
  CHECK(lab.act(firm, anger).empty());
  CHECK(lab.act(firm, anger).empty());
  CHECK_THAT(lab.act(firm, anger), Mentions("no more signals"));
  CHECK(firm.view().turn == Side::responder);
  CHECK_THAT(lab.act(firm, wire::Say{Coaching{}}), Mentions("only the server"));
}

TEST_CASE("a condition without signals refuses them") {
  FakeLab lab(shared(negotiation_study()));
  lab.fill(2);
  CHECK_THAT(lab.act(lab.seats.front(), wire::Say{Emotion{}}), Mentions("cannot be sent"));
}

}  // namespace
}  // namespace ctlab::testing
